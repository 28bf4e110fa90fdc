# These functions set up the system around the app: packages, user, configuration and boot.
# shellcheck shell=bash

readonly WINDOW_PACKAGES=(
    libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri libmtdev1 libx11-6 libxrender1
)
# Some sound cards start muted. alsa-utils turns them up at boot.
readonly SOUND_PACKAGES=(libasound2 alsa-utils espeak-ng)
# Settings needs the second line of these, for USB sticks, time zones and networks.
readonly PACKAGES=(
    python3-venv ca-certificates polkitd dbus udev
    udisks2 dosfstools exfatprogs tzdata iproute2 iw dnsmasq-base
    "${WINDOW_PACKAGES[@]}" "${SOUND_PACKAGES[@]}"
)
# lgpio comes from apt, because PyPI has no wheel of it for Python 3.13.
readonly PI_PACKAGES=(python3-lgpio)
readonly NEEDED_GROUPS=(video render input gpio dialout audio)

is_pi_os() {
    command -v raspi-config >/dev/null
}

starts_desktop() {
    [[ -L /etc/systemd/system/display-manager.service ]] &&
        [[ $(systemctl get-default) == graphical.target ]]
}

check_system() {
    if ! command -v dpkg >/dev/null || ! command -v systemctl >/dev/null; then
        refuse "This needs Raspberry Pi OS or Debian, with systemd"
    fi
    # dpkg is asked instead of uname, because 32-bit Pi OS runs a 64-bit kernel.
    case $(dpkg --print-architecture) in
        arm64 | amd64) ;;
        *) refuse "This needs a 64-bit system: flash Raspberry Pi OS Lite (64-bit)" ;;
    esac
    grep -Eqx 'VERSION_CODENAME="?(bookworm|trixie)"?' /etc/os-release ||
        refuse "This needs Bookworm or Trixie, for their Python 3.11 or 3.13"
}

has_network_time() {
    dpkg-query -Wf '${db:Status-Abbrev} ${Provides}\n' | grep '^.i.*time-daemon' >/dev/null
}

missing_packages() {
    local package states wanted=("${PACKAGES[@]}")
    if is_pi_os; then wanted+=("${PI_PACKAGES[@]}"); fi
    # apt would remove chrony, or any other keeper of network time, to make way for this one.
    has_network_time || wanted+=(systemd-timesyncd)
    for package in "${wanted[@]}"; do
        # Since Trixie, some of these packages are installed under a name that ends in t64.
        states=$(dpkg-query -Wf '${db:Status-Abbrev}' "$package"{,t64} 2>/dev/null) || true
        [[ $states == *[ih]i* ]] || echo "$package"
    done
}

install_packages() {
    local package names=()
    apt-get -q update
    for package; do
        # On Trixie, libasound2 is only a name that several packages answer to.
        if apt-cache show "${package}t64" &>/dev/null; then package+=t64; fi
        names+=("$package")
    done
    DEBIAN_FRONTEND=noninteractive apt-get -qy -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends "${names[@]}"
}

set_up_account() {
    local group
    if ! id "$ACCOUNT" &>/dev/null; then
        useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin "$ACCOUNT"
    elif [[ $(getent passwd "$ACCOUNT" | cut -d: -f6) != "$DATA" ]]; then
        # This account belongs to a person. Replacing its groups could take sudo away from them.
        refuse "The service needs the user name $ACCOUNT, which somebody here already has"
    fi
    for group in "${NEEDED_GROUPS[@]}"; do
        groupadd --system --force "$group"
    done
    usermod --groups "$(IFS=, && echo "${NEEDED_GROUPS[*]}")" "$ACCOUNT"
}

make_folders() {
    mkdir -p "$DATA" "$CACHE" "$RELEASES"
    # Games copied from another SD card belong to whoever copied them, so give them to the service.
    chown -R "$ACCOUNT:" "$DATA" "$CACHE"
}

# An older version's board could not read a private folder, so this comes after the switch.
close_folders() {
    chmod 750 "$DATA" "$CACHE"
    # Whoever installs can already read anything. This lets their commands do it without sudo.
    if [[ ${SUDO_USER:-root} != root ]]; then usermod --append --groups "$ACCOUNT" "$SUDO_USER"; fi
}

write_config() {
    install -D -m 644 "$SOURCE/hw/config.toml" "$CONFIG"
}

# Set the rotation in a copy of the configuration, and keep the copy only if the app reads the new
# value from it.
set_rotation() {
    local line="rotation = $1" key='^\s*rotation\s*=' section='^\s*\[display\]' draft=$CONFIG.new
    cp -p "$CONFIG" "$draft"
    if grep -Eq "$key" "$draft"; then
        sed -Ei "s/$key\s*[^[:space:]#]*/$line/" "$draft"
    elif grep -Eq "$section" "$draft"; then
        sed -Ei "/$section/a $line" "$draft"
    else
        printf '\n[display]\n%s\n' "$line" >>"$draft"
    fi
    if [[ $(rotation_in "$draft") == "$1" ]]; then
        mv "$draft" "$CONFIG"
        if app_is_running; then systemctl restart "$SERVICE"; fi
    else
        rm "$draft"
        echo "The rotation was not set: put \"$line\" under [display] in $CONFIG." >&2
    fi
}

rotation_in() {
    "$CURRENT/bin/python" -I - "$1" 2>/dev/null <<'END'
import pathlib, sys
from hw.config import load_config
print(load_config(pathlib.Path(sys.argv[1])).display.rotation)
END
}

# The app speaks without this voice too, so a failure is reported and the install goes on.
fetch_voice() {
    "$COMMAND" voice ||
        echo "The voice was not fetched, but all else is installed. Try again: companion voice" >&2
}

free_uart() {
    # To raspi-config, 0 is on and 1 is off.
    raspi-config nonint do_serial_cons 1
    raspi-config nonint do_serial_hw 0
}

boot_to_console() {
    touch "$HAD_DESKTOP"
    systemctl --quiet set-default multi-user.target
}

boot_to_desktop() {
    systemctl --quiet set-default graphical.target
}

keep_the_log() {
    if systemd_is_running; then
        systemctl restart systemd-journald
        journalctl --flush
    fi
}

# Without the app, nothing on the screen could turn the hotspot off.
remove_hotspot() {
    nmcli connection delete uuid "$HOTSPOT" &>/dev/null || true
}

retire_service() {
    systemctl --quiet disable "$SERVICE"
    stop_board
    if systemd_is_running; then
        systemctl stop "$SERVICE"
        if [[ -e $UNITS/$WIFI_SWITCH ]]; then systemctl stop "$WIFI_SWITCH"; fi
        systemctl start getty@tty1.service
    fi
}

remove_files() {
    rm -rf "$PREFIX" "$CACHE" "${!SYSTEM_FILES[@]}"
    # udisks2 made this folder for sticks. It goes only if none is mounted there.
    rmdir "/media/$ACCOUNT" 2>/dev/null || true
    if systemd_is_running; then systemctl daemon-reload; fi
}
