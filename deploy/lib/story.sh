# This tests installing, using, upgrading and uninstalling the app, in that order. try-install.sh
# runs it inside a throwaway root.
# shellcheck shell=bash
set -euo pipefail

if [[ ${THROWAWAY_ROOT-} != yes ]]; then
    echo "This changes the system that it runs on. Use deploy/try-install.sh." >&2
    exit 2
fi

readonly INSTALL=/checkout/deploy/install.sh LOG=/tmp/last-output
readonly CONFIG=/etc/table-companion/config.toml DATA=/var/lib/table-companion
readonly CURRENT=/opt/table-companion/current VOICE=/opt/table-companion/voice

trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"; tail -n 30 "$LOG"' ERR
set -o errtrace

quietly() { "$@" >"$LOG" 2>&1; }
fails() { ! quietly "$@"; }
said() { grep -q -- "$1" "$LOG"; }
as() { quietly runuser -u "$1" -- env --chdir "$(getent passwd "$1" | cut -d: -f6)" "${@:2}"; }
files() { find /etc /opt /usr/local /var/lib /checkout -printf '%p %s %T@\n' | sort | cksum; }
sorted() { xargs -n1 | sort | xargs; }
has_the_game() { as ann companion history && said Ann; }
service_owns_its_files() { [[ -z $(find "$DATA" ! -user companion) ]]; }

a_dry_run_changes_nothing() {
    local before
    before=$(files)
    quietly "$INSTALL" --dry-run --rotation 90 --uart
    [[ $(files) == "$before" ]]
}

it_installs_on_plain_debian() {
    quietly "$INSTALL" --rotation 90 --uart
    said "python3-lgpio is skipped"
    said "--uart is skipped"
    grep -qx "rotation = 90" "$CONFIG"
    [[ $(id -nG companion | sorted) == "audio companion dialout gpio input render video" ]]
    [[ $(systemctl is-enabled table-companion) == enabled ]]
    quietly systemd-analyze verify /etc/systemd/system/table-companion*
    [[ ! -s $LOG ]]
}

the_service_user_plays_the_demo() {
    as companion companion demo euchre --fast
    said "Won by"
}

the_app_opens_offscreen_and_stops_cleanly() {
    as companion SDL_VIDEODRIVER=offscreen timeout --preserve-status 15 companion
    [[ -s $DATA/games.sqlite3 ]]
}

a_person_imports_and_exports_in_a_private_home() {
    useradd --create-home ann
    chmod 700 /home/ann
    echo "ann ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/ann
    as ann cp /checkout/seeds/euchre/by-taps.txt game.txt
    as ann companion import game.txt
    fails runuser -u ann -- companion history
    said "usermod -aG companion ann"
    fails runuser -u ann -- cat "$DATA/games.sqlite3"
    quietly usermod -aG companion ann
    has_the_game
    [[ -z $(find "$DATA" -perm /027) ]]
    as ann companion export records
    [[ -s /home/ann/records/games.csv && -z $(find /home/ann ! -user ann) ]]
    as ann companion stats --rebuild
    quietly companion history
    service_owns_its_files
}

a_person_backs_up_and_restores_in_a_private_home() {
    as ann companion backup "my games"
    [[ $(stat -c %U "/home/ann/my games") == ann ]]
    chmod 600 "/home/ann/my games"
    as ann companion import /checkout/seeds/cribbage/by-taps.txt
    as ann companion restore "my games"
    has_the_game
    [[ $(<"$LOG") != *Cribbage* ]]
    service_owns_its_files
}

the_doctor_finds_the_games_and_misses_a_display() {
    fails runuser -u ann -- companion doctor
    said "^FAIL  *Display"
    said "^ok  *Groups"
    said "^ok  *Database  *1 game"
    service_owns_its_files
}

a_voice_that_cannot_be_fetched_does_not_fail_the_install() {
    touch "$VOICE"
    quietly "$INSTALL" --voice
    said "The voice was not fetched"
    rm "$VOICE"
    as ann companion say "fifteen two" --wav plain.wav
    [[ -s /home/ann/plain.wav ]]
}

a_voice_is_fetched_for_all_to_read() {
    quietly "$INSTALL" --voice
    said "Piper is ready"
    [[ -z $(find "$VOICE" ! -type l \( ! -user root -o ! -perm -o=r -o -perm /go=w \)) ]]
}

# Without espeak-ng, only Piper is left to speak.
piper_speaks() {
    chmod -x /usr/bin/espeak-ng
    as ann companion say "fifteen two" --wav piper.wav
    chmod +x /usr/bin/espeak-ng
}

an_upgrade_keeps_games_voice_and_configuration() {
    local before
    echo "# Ann was here" >>"$CONFIG"
    before=$(cksum "$CONFIG")
    sed -i 's/^version = .*/version = "99.0"/' /checkout/pyproject.toml
    quietly "$INSTALL"
    [[ $(companion --version) == *99.0 && $(cksum "$CONFIG") == "$before" ]]
    [[ $(echo /opt/table-companion/releases/*) == "$(readlink "$CURRENT")" ]]
    has_the_game
    piper_speaks
}

# Append a bad line ($2) to one file ($1) in a copy of the checkout. Then check that upgrading from
# that copy fails, and leaves the old version working.
survives_an_upgrade_with() {
    local before
    before=$(readlink "$CURRENT" && cksum "$CONFIG")
    cp -r /checkout /spoilt
    echo "$2" >>"/spoilt/$1"
    fails /spoilt/deploy/install.sh --rotation 180
    said "The upgrade failed"
    rm -r /spoilt
    [[ $(readlink "$CURRENT" && cksum "$CONFIG") == "$before" ]]
    [[ $(echo /opt/table-companion/releases/*) == "$(readlink "$CURRENT")" ]]
    the_service_user_plays_the_demo
    has_the_game
}

an_upgrade_that_cannot_be_fetched_leaves_the_old_version() {
    survives_an_upgrade_with deploy/requirements.txt "click==0.0.0"
}

an_upgrade_that_cannot_run_leaves_the_old_version() {
    survives_an_upgrade_with companion/table/table.py "raise RuntimeError"
}

a_desktop_is_set_aside_and_the_rotation_changed() {
    ln -s /lib/systemd/system/lightdm.service /etc/systemd/system/display-manager.service
    quietly systemctl set-default graphical.target
    quietly "$INSTALL" --rotation 270
    said "starts a desktop"
    [[ $(systemctl get-default) == multi-user.target ]]
    grep -qx "rotation = 270" "$CONFIG"
    grep -qx "# Ann was here" "$CONFIG"
}

uninstalling_keeps_only_games_and_configuration() {
    quietly "$INSTALL" --uninstall
    [[ $(find /etc /opt /usr/local /var -name '*companion*' | sorted) == "${CONFIG%/*} $DATA" ]]
    [[ $(systemctl get-default) == graphical.target ]]
    quietly "$INSTALL" --uninstall
}

installing_again_finds_the_games() {
    echo "buzzer.pin = false" >"$CONFIG"
    quietly "$INSTALL" --rotation 180
    [[ $(xargs <"$CONFIG") == "buzzer.pin = false [display] rotation = 180" ]]
    has_the_game
}

for chapter in \
    a_dry_run_changes_nothing \
    it_installs_on_plain_debian \
    the_service_user_plays_the_demo \
    the_app_opens_offscreen_and_stops_cleanly \
    a_person_imports_and_exports_in_a_private_home \
    a_person_backs_up_and_restores_in_a_private_home \
    the_doctor_finds_the_games_and_misses_a_display \
    a_voice_that_cannot_be_fetched_does_not_fail_the_install \
    a_voice_is_fetched_for_all_to_read \
    an_upgrade_keeps_games_voice_and_configuration \
    an_upgrade_that_cannot_be_fetched_leaves_the_old_version \
    an_upgrade_that_cannot_run_leaves_the_old_version \
    a_desktop_is_set_aside_and_the_rotation_changed \
    uninstalling_keeps_only_games_and_configuration \
    installing_again_finds_the_games; do
    "$chapter"
    echo "ok: ${chapter//_/ }"
done
