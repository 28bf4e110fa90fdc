# These are the installer's paths and shared helpers. The files in ../system repeat the paths, so
# change them together.
# shellcheck shell=bash disable=SC2034

readonly ACCOUNT=companion
readonly SERVICE=table-companion.service
readonly PREFIX=/opt/table-companion
readonly RELEASES=$PREFIX/releases
readonly CURRENT=$PREFIX/current
readonly HAD_DESKTOP=$PREFIX/had-desktop
readonly CONFIG=/etc/table-companion/config.toml
readonly DATA=/var/lib/table-companion
readonly CACHE=/var/cache/table-companion
readonly UNIT=/etc/systemd/system/$SERVICE

declare -rA SYSTEM_FILES=(
    [$UNIT]=$SERVICE
    [/usr/local/bin/companion]=companion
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

as_account() {
    setpriv --reuid "$ACCOUNT" --regid "$ACCOUNT" --init-groups --reset-env \
        env --chdir "$CACHE" COMPANION_DATA="$DATA" KIVY_HOME="$CACHE/kivy" "$@"
}
