#!/bin/sh
# samehashes.sh POP OTHER_POP: each replays what the first recorded, which checks every tick's hash.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch"

for game in $("$1" --list); do
    for view in 2d ride; do
        ticks=900
        [ "$game" != flock ] || ticks=40 # it has thousands of critters
        "$1" "$game" --headless --view $view --script "games/$game/demo.txt" --ticks $ticks \
            --record "$scratch/replay"
        "$2" --headless --replay "$scratch/replay" 2>"$scratch/log" ||
            { echo "$game: $(cat "$scratch/log")"; exit 1; }
    done
done
echo "$1 and $2 agree on every tick of every game."
