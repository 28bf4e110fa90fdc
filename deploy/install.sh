#!/bin/bash
# Turn Raspberry Pi OS into a table that boots into the game. See docs/builders/install.md.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
umask 022

SOURCE=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
source "$SOURCE/deploy/lib/common.sh"
source "$SOURCE/deploy/lib/machine.sh"
source "$SOURCE/deploy/lib/release.sh"

usage() {
    cat <<'END'
Usage: sudo deploy/install.sh [--rotation DEGREES] [--uart] [--voice] [--dry-run]
       sudo deploy/install.sh --uninstall [--dry-run]

Install Table Companion so that it starts at boot. Run it again to upgrade.

  --rotation DEGREES  Turn the picture by 0, 90, 180 or 270. Touch Display 2 needs 90 or 270.
  --uart              Free the header's serial port for a card reader.
  --voice             Fetch Piper and a clearer voice for the spoken calls: about 300 MB.
  --dry-run           Say what would be done, and change nothing.
  --uninstall         Remove the app. The games and the configuration are kept.
END
}

dry_run=false uart=false voice=false uninstall=false rotation=

read_options() {
    while (($#)); do
        case $1 in
            --rotation=*) set -- --rotation "${1#*=}" "${@:2}" && continue ;;
            --rotation)
                [[ ${2-} =~ ^(0|90|180|270)$ ]] || refuse "--rotation takes 0, 90, 180 or 270"
                rotation=$2
                shift
                ;;
            --uart) uart=true ;;
            --voice) voice=true ;;
            --dry-run) dry_run=true ;;
            --uninstall) uninstall=true ;;
            -h | --help) usage && exit ;;
            *) refuse "There is no option $1. Try --help" ;;
        esac
        shift
    done
    if $uninstall && { $uart || $voice || [[ $rotation ]]; }; then
        refuse "--uninstall takes no other option than --dry-run"
    fi
}

# Every change goes through here, which is what makes a dry run safe.
step() {
    if $dry_run; then
        echo "Would $1"
    else
        echo "==> ${1^}"
        "${@:2}"
    fi
}

agree_to_lose_desktop() {
    cat <<END
This system starts a desktop, which would hold the display. From the next boot it will start
Table Companion instead. The desktop stays installed, and --uninstall brings it back.
END
    if [[ -t 0 ]] && ! $dry_run; then
        read -rp "Go on? [y/N] "
        [[ $REPLY == [yY]* ]] || refuse "Nothing was changed"
    fi
}

install_app() {
    local packages
    check_system
    if starts_desktop; then agree_to_lose_desktop; fi
    is_pi_os || echo "This is not Raspberry Pi OS, so ${PI_PACKAGES[*]} is skipped: no GPIO."

    mapfile -t packages < <(missing_packages)
    if ((${#packages[@]})); then
        step "install the packages ${packages[*]}" install_packages "${packages[@]}"
    fi
    step "set up the user $ACCOUNT, in the groups ${NEEDED_GROUPS[*]}" set_up_account
    step "keep the games in $DATA" make_folders
    step "build this version in $RELEASES, with the pinned packages" build_release
    step "try it as $ACCOUNT" try_release
    if [[ -e $CONFIG ]]; then
        echo "Keeping $CONFIG"
    else
        step "write a first configuration to $CONFIG" write_config
    fi
    step "switch to it, and install ${!SYSTEM_FILES[*]}" switch_release

    # A failed upgrade exits before this point, so it changes none of the settings below.
    step "let only the group $ACCOUNT read the games, and put you in it" close_folders
    step "keep the log across restarts" keep_the_log
    if [[ $rotation ]]; then step "set the rotation to $rotation" set_rotation "$rotation"; fi
    if $uart && is_pi_os; then
        step "turn on the header's serial port, with no login on it" free_uart
    elif $uart; then
        echo "This is not Raspberry Pi OS, so --uart is skipped."
    fi
    if starts_desktop; then step "boot without the desktop" boot_to_console; fi
    step "start $SERVICE at boot, on tty1" systemctl --quiet enable "$SERVICE"
    if $voice; then step "fetch Piper and a voice into $VOICE" fetch_voice; fi

    # After a first install, the app is not started until the next boot, because it would take tty1
    # from whoever is running this script.
    if $dry_run; then
        echo "Nothing was changed."
    elif app_is_running && ! $uart; then
        echo "Upgraded, and running."
    else
        echo "Installed. Restart to begin: sudo reboot. If anything is amiss: companion doctor"
    fi
}

uninstall_app() {
    if [[ -e $UNIT ]]; then step "stop $SERVICE and its board, and give tty1 back" retire_service; fi
    if [[ -e $HAD_DESKTOP ]]; then step "boot to the desktop again" boot_to_desktop; fi
    step "remove $PREFIX $CACHE ${!SYSTEM_FILES[*]}" remove_files
    step "remove its own Wi-Fi network, if it has one" remove_hotspot
    echo "The games in $DATA are kept, with their owner $ACCOUNT, and so is $CONFIG."
}

read_options "$@"
if ! $dry_run; then
    ((EUID == 0)) || refuse "Run this with sudo, or look first with --dry-run"
    exec {lock}>/run/table-companion-install.lock
    flock --nonblock "$lock" || refuse "Another install is under way"
fi
if $uninstall; then uninstall_app; else install_app; fi
