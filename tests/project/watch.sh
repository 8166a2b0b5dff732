# Plays a student who edits a new project under `make watch`. It is run in that project, and waits
# for each thing that should happen, however slow the machine is.
export SDL_VIDEODRIVER=offscreen

fail() {
    echo "$1"
    cat log
    kill "$watch"
    exit 1
}

# await COUNT TEXT: waits until that many lines of the log hold the text.
await() {
    for _ in $(seq 2400); do
        [ "$(grep -c "$2" log)" -ge "$1" ] && return
        sleep 0.1
    done
    fail "Never saw $1 of: $2"
}

# edit FILE SCRIPT: saves by renaming, as many editors do.
edit() {
    sed "$2" "$1" >.saving && mv .saving "$1"
}

last_game() {
    sed -n 's/^process //p' log | tail -n 1
}

# The listener logs its version in each tick in which Right is held, and main logs its process.
edit thrustlistener.cpp '8a if (pcontroller->keyon(VK_RIGHT)) pop::log("version 1");'
edit main.cpp '3a pop::log("process " + std::to_string(getpid()));'
edit main.cpp '1a #include <unistd.h>'
echo 'hold Right 5' >keys

# With the file `meddle` there, this compiler edits the listener just after it has read it.
cat >compiler <<'END'
#!/bin/sh
"$@" || exit
case "$*" in *thrustlistener.cpp) [ -f ../meddle ] || exit 0 ;; *) exit 0 ;; esac
rm ../meddle && sed -i 's/version 3/version 4/' ../thrustlistener.cpp
touch CMakeFiles/parts.dir/thrustlistener.cpp.o
END
chmod +x compiler
export CMAKE_CXX_COMPILER_LAUNCHER="$PWD/compiler"

: >log
make watch ARGS='--seed 3 --size 64x64 --script keys' >>log 2>&1 &
watch=$!
await 5 '^version 1'
first=$(last_game)

edit thrustlistener.cpp 's/"version 1"/nonsense/'
await 1 'The build has failed'
grep -q 'thrustlistener.cpp:.*error.*nonsense' log || fail "The error was not shown."
kill -0 "$first" || fail "A compile error ended the game."

edit thrustlistener.cpp 's/nonsense/"version 2"/'
await 5 '^version 2'
! kill -0 "$first" || fail "The old game is still running."

touch meddle
edit thrustlistener.cpp 's/version 2/version 3/'
await 5 '^version 4'

edit thrustlistener.cpp 's/pop::log("version 4")/std::abort()/'
await 1 'The game has failed'
edit thrustlistener.cpp 's/std::abort()/pop::log("version 5")/'
await 5 '^version 5'

games=$(grep -c '^process' log)
touch .game.cpp.swp assets/.gem.png.swp assets/gem.png~ && ln -s nowhere '.#game.cpp'
sleep 1 # time for a wrong restart; a slow machine can only hide one
echo 'static struct Hello { Hello() { puts("a new file"); fflush(stdout); } } hello;' |
    sed '1i #include <popkit.h>' >.saving && mv .saving extra.cpp
await 1 '^a new file'
await 10 '^version 5'
rm assets/chime.wav
await 15 '^version 5'
[ "$(grep -c '^process' log)" -eq $((games + 2)) ] || fail "A swap file restarted the game."

kill "$(last_game)" # which closes its window in good order
wait "$watch" || fail "Quitting the game did not end the watch well."

make watch >>log 2>&1 &
watch=$!
await $((games + 3)) '^process'
kill "$watch"
wait "$watch"
! kill -0 "$(last_game)" || fail "Ending the watch left the game running."
echo "All is well."
