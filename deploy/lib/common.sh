# These are the installer's paths and shared helpers. The files in ../system repeat the paths, so
# change them together.
# shellcheck shell=bash disable=SC2034

readonly ACCOUNT=companion
readonly SERVICE=table-companion.service
readonly BOARD_SERVICE=table-companion-board.service
readonly BOARD_SWITCH=table-companion-board.path
readonly WIFI_SERVICE=table-companion-wifi.service
readonly WIFI_SWITCH=table-companion-wifi.path
# hw/system/wifi.py gives the hotspot this id.
readonly HOTSPOT=6f1c0c5e-25c4-4b45-9e31-7ab1ec0a9a10
readonly PREFIX=/opt/table-companion
readonly RELEASES=$PREFIX/releases
readonly CURRENT=$PREFIX/current
readonly VOICE=$PREFIX/voice
readonly COMMAND=/usr/local/bin/companion
readonly HAD_DESKTOP=$PREFIX/had-desktop
readonly CONFIG=/etc/table-companion/config.toml
readonly DATA=/var/lib/table-companion
readonly CACHE=/var/cache/table-companion
readonly UNITS=/etc/systemd/system
readonly UNIT=$UNITS/$SERVICE

declare -rA SYSTEM_FILES=(
    [$UNIT]=$SERVICE
    [$UNITS/$BOARD_SERVICE]=$BOARD_SERVICE
    [$UNITS/$BOARD_SWITCH]=$BOARD_SWITCH
    [$UNITS/$WIFI_SERVICE]=$WIFI_SERVICE
    [$UNITS/$WIFI_SWITCH]=$WIFI_SWITCH
    [/etc/systemd/journald.conf.d/90-table-companion.conf]=journald.conf
    [$COMMAND]=companion
    [/etc/polkit-1/rules.d/50-table-companion.rules]=polkit.rules
    [/etc/udev/rules.d/90-table-companion.rules]=udev.rules
)

refuse() {
    echo "$1." >&2
    exit 2
}

# This is false in a chroot, where units can be enabled but not started.
systemd_is_running() {
    [[ -d /run/systemd/system ]]
}

app_is_running() {
    systemd_is_running && systemctl --quiet is-active "$SERVICE"
}

# This is false for a version from before the board, too.
systemd_has_the_board() {
    systemd_is_running && [[ -e $UNITS/$BOARD_SWITCH ]]
}

# Only the switch is started. It starts the board if Settings has that on.
start_board() {
    if systemd_has_the_board; then systemctl start "$BOARD_SWITCH"; fi
}

# The switch is stopped first, or it would start the board again.
stop_board() {
    if systemd_has_the_board; then
        systemctl stop "$BOARD_SWITCH"
        systemctl stop "$BOARD_SERVICE"
    fi
}

as_account() {
    setpriv --reuid "$ACCOUNT" --regid "$ACCOUNT" --init-groups --reset-env \
        env --chdir "$CACHE" COMPANION_DATA="$DATA" KIVY_HOME="$CACHE/kivy" "$@"
}
