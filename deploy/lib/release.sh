# Each version is built beside the one in use, and replaces it only once it works.
# shellcheck shell=bash

# A new version must stay up for this many seconds. A Pi 3 is slow to reach its first frame.
readonly STEADY_FOR=20
readonly SNAPSHOT=$PREFIX/games-before-upgrade

new='' old='' switched=false was_running=false

build_release() {
    if [[ -e $CURRENT ]]; then old=$(readlink "$CURRENT"); fi
    new=$(mktemp -d "$RELEASES/$(date +%Y%m%d)-XXXX")
    trap go_back EXIT
    chmod 755 "$new"

    # The venv can see the system's packages only because lgpio comes from apt. Everything else is
    # installed in the venv.
    /usr/bin/python3 -m venv --system-site-packages "$new"
    local pip=("$new/bin/python" -I -m pip install --quiet --no-cache-dir --no-deps)
    "${pip[@]}" --force-reinstall --only-binary :all: -r "$SOURCE/deploy/requirements.txt"

    # The package is built from a copy, so that no files owned by root are left in the checkout.
    mkdir "$new/source"
    cp -r "$SOURCE"/{pyproject.toml,README.md,LICENSE,companion,hw,ui} "$new/source"
    "${pip[@]}" --no-build-isolation "$new/source"
    rm -r "$new/source"
    cp -r "$SOURCE/deploy/system" "$new/system"
}

try_release() {
    as_account "$new/bin/companion" demo euchre --fast --seed 1 >/dev/null
    as_account KIVY_NO_FILELOG=1 KIVY_LOG_MODE=PYTHON "$new/bin/python" -c 'import kivy.graphics'
    as_account "$new/bin/python" -P -c 'import hw.camera.photos.decoding, hw.camera.reading.reader'
    # A version that is too old for the games must not replace one that can open them.
    if [[ $old ]] && opens_games "$old"; then opens_games "$new"; fi
}

# The status is not asked. Damaged games give an answer and a failure, and must not stop an upgrade
# to the version that can mend them.
opens_games() {
    [[ $(as_account "$1/bin/companion" stats --json) ]]
}

switch_release() {
    if app_is_running; then was_running=true; fi
    switched=true
    stop_board
    if $was_running; then
        systemctl stop "$SERVICE"
        rm -rf "$SNAPSHOT"
        cp -a "$DATA" "$SNAPSHOT"
    fi
    activate "$new"
    start_board
    if $was_running; then
        start_app
        stays_up
    elif systemd_is_running && has_given_up; then
        start_app
    fi
    trap - EXIT
    rm -rf "$SNAPSHOT"
    find "$RELEASES" -mindepth 1 -maxdepth 1 ! -path "$new" -exec rm -rf {} +
}

activate() {
    local target file mode targets=()
    for target in "${!SYSTEM_FILES[@]}"; do
        file=$1/system/${SYSTEM_FILES[$target]}
        if [[ $target == */bin/* ]]; then mode=755; else mode=644; fi
        if [[ -e $file ]]; then
            install -D -m "$mode" "$file" "$target.new"
            targets+=("$target")
        else
            # An older version is being put back, and it never had this file.
            rm -f "$target"
        fi
    done
    ln -sfn "$1" "$CURRENT.new"
    # The files are synced before they are renamed, so that a power cut leaves each one whole.
    sync --file-system "$PREFIX"
    for target in "${targets[@]}" "$CURRENT"; do
        mv -T "$target.new" "$target"
    done
    if systemd_is_running; then systemctl daemon-reload; fi
}

has_given_up() {
    systemctl --quiet is-failed "$SERVICE"
}

start_app() {
    # Manual starts also count towards the unit's start limit, so the count is reset first.
    systemctl reset-failed "$SERVICE" 2>/dev/null || true
    systemctl start "$SERVICE"
}

stays_up() {
    local process
    process=$(systemctl show --value --property MainPID "$SERVICE")
    echo "Watching it for $STEADY_FOR seconds"
    sleep "$STEADY_FOR"
    if ! kill -0 "$process" 2>/dev/null || ! app_is_running; then
        journalctl --no-pager --lines 20 --unit "$SERVICE" >&2
        return 1
    fi
}

go_back() {
    # Neither a second failure nor a dropped SSH session may stop this half way.
    set +e
    trap '' HUP INT PIPE TERM
    if $switched && [[ $old ]]; then
        stop_board
        if $was_running; then systemctl stop "$SERVICE"; fi
        activate "$old"
        if $was_running; then
            if opens_games "$old" 2>/dev/null; then rm -rf "$SNAPSHOT"; else restore_games; fi
            start_app
        fi
        start_board
    fi
    [[ $CURRENT -ef $new ]] || rm -rf "$new"
    if [[ $old ]]; then
        echo "The upgrade failed. The old version and the games are as they were." >&2
    else
        echo "The install failed. Cure what is named above, and run it again." >&2
    fi
    exit 1
}

# Put back the games as they were before the upgrade. This is needed if the failed version converted
# them to a format that the old version cannot open.
restore_games() {
    local aside
    aside=$(mktemp -d "$DATA.failed-upgrade-XXXX") &&
        [[ -d $SNAPSHOT ]] && mv -T "$DATA" "$aside" && mv -T "$SNAPSHOT" "$DATA" &&
        echo "What the failed version made of the games is kept in $aside." >&2
}
