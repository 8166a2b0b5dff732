#!/bin/sh
# `make watch` runs this. It plays the game, and after each edit it builds the game again and
# resumes it. The arguments go only to the first run, since --resume repeats what they set up.

game=                       # the process id of the game, while it runs
began=build/watch-began     # this file's time is when the watch began
built=build/watch-built     # and this one's is when the last build ended
runs=${XDG_STATE_HOME:-${APPDATA:-$HOME/.local/state}}/popkit

# Prints a checksum, a size and a name for each file that the game is built from.
list_sources() {
    find . \( -name '.?*' -o -path ./build \) -prune -o -type f ! -name '*_test.cpp' \
        \( -name '*.cpp' -o -name '*.h' -o -name '*.hpp' -o -name '*.cmake' -o -name CMakeLists.txt \) \
        -exec cksum {} + 2>/dev/null | sort
}

# The same for the assets, less editors' own files. Reading one of over 1 MB would be slow, so its
# size and time stand for it.
list_assets() {
    TIME_STYLE=full-iso find assets/ -name '.?*' -prune -o -type f \
        ! -name '*~' ! -name '#*' ! -name '*.sw?' ! -name '*.tmp' \
        \( -size -2048 -exec cksum {} + -o -exec ls -il {} + \) 2>/dev/null | sort
}

pause() {
    sleep 0.1 2>/dev/null || sleep 1
}

# Ends the watch if the player has quit. A game that has failed is left to wait for an edit.
check_game() {
    [ -n "$game" ] && ! kill -0 "$game" 2>/dev/null || return 0
    wait "$game"
    status=$?
    game=
    case $status in 0 | 143) exit 0 ;; esac # 143 means that `kill` has ended it
    echo "The game has failed. Save a fix to go on, or press Ctrl+C."
}

# The game finishes its recording when it is asked to stop, and --resume reads that.
stop_game() {
    [ -n "$game" ] || return 0
    kill "$game" 2>/dev/null
    wait "$game"
    game=
}

start_game() {
    if [ -n "$(find "$runs"/game* -name '*.replay' -newer $began 2>/dev/null)" ]; then
        set -- --resume
    fi
    nice build/game "$@" & # so that the compiler goes first, when both want the processor
    game=$!
}

# Returns once the files have changed and then stayed the same, since a save may take several steps.
wait_for_edit() {
    before=$sources$assets
    seen=$before
    while [ "$sources$assets" = "$before" ] || [ "$sources$assets" != "$seen" ]; do
        seen=$sources$assets
        pause
        check_game
        sources=$(list_sources)
        assets=$(list_assets)
    done
}

# Ninja goes by time, so it would miss a file that was saved during the last build, or one that
# was replaced by an older copy. Deleting the project's object files makes it compile them again.
forget_stale_objects() {
    echo "$sources" | grep -vxF "$built_sources" | while read -r _ _ file; do
        [ -n "$(find "$file" -newer $built 2>/dev/null)" ] ||
            find build/CMakeFiles -name '*.o' -exec rm {} + 2>/dev/null
    done
}

trap stop_game EXIT
trap 'exit 130' INT
trap 'exit 143' HUP TERM
mkdir -p build && touch $began || exit
sources=$(list_sources)
assets=$(list_assets)
while true; do
    built_sources=$sources
    make -s all
    build_status=$?
    touch $built
    check_game
    if [ $build_status -eq 0 ]; then
        stop_game
        start_game "$@"
        echo "Watching for edits. Quit the game, or press Ctrl+C, to stop."
    else
        echo "The build has failed, so the game is unchanged. Save a fix to go on."
    fi
    wait_for_edit
    forget_stale_objects
done
