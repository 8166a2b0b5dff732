#!/bin/sh
# Behind `make projects`: projects.sh BUILD [NAME...]. It installs Popkit, makes a project from each
# starter and each sample with the installed `pop`, and builds it and runs its tests.
set -eu
build=$(cd "$1" && pwd)
shift
work=$build/projects
rm -rf "$work"
cmake --install "$build" --prefix "$work/installed" >/dev/null
pop=$work/installed/bin/pop
starters=$(for main in games/*/main.cpp; do basename "$(dirname "$main")"; done)

for name in ${*:-$starters $("$pop" --list)}; do
    echo "== $name"
    "$pop" new "$work/$name" --from "$name"
    make -s -C "$work/$name" test ONLY= >"$work/$name.log" 2>&1 || { cat "$work/$name.log"; exit 1; }
    "$work/$name/build/game" --headless --ticks 60 >>"$work/$name.log" 2>&1
    if grep -i 'warning:' "$work/$name.log"; then exit 1; fi
    rm -rf "$work/$name/build" # each has a precompiled header of over 100 MB
done
echo "Every project builds, and passes its tests."
