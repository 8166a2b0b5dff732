#!/bin/sh
# replays.sh TICKS PROGRAM OTHER...: the program records each of its games under random input, and
# with WINS=yes under any script that wins it, tests/games/NAME_win.txt. Each other command replays those, which
# checks every tick's hash. GAMES picks some by name.
set -eu
ticks=$1 program=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch"

awk -v ticks="$ticks" 'function below(n) { return int(n * rand()) }
BEGIN {
    srand(1)
    count = split("Left Right Up Up Down Space Space W W A S D F E Q PageUp PageDown LButton RButton", keys)
    split("Enter Enter Tab 1 2 3 4 Ctrl+Left Ctrl+Shift+Up Insert", taps)
    for (tick = 0; tick < ticks; tick += pause) {
        print (below(2) ? "down " : "up ") keys[1 + below(count)]
        if (!below(4)) print "pointer", below(800), below(600) "\nlook", below(41) - 20, below(21) - 10
        if (!below(9)) print "tap " taps[1 + below(10)]
        if (!below(15)) print "wheel", below(5) - 2 "\nstick", below(4), rand() - 0.5, rand() - 0.5
        print "wait", pause = 1 + below(8)
    }
}' >"$scratch/keys"

# verify TICKS OTHER...; the number of ticks may be a pattern
verify() {
    expected=$1
    shift
    for other in "$@"; do
        $other --headless --replay "$scratch/replay" >"$scratch/log" 2>&1 &&
            grep -q "The replay is verified: $expected ticks" "$scratch/log" &&
            ! grep -q 'There is no file' "$scratch/log" ||
            { echo "$game, by $other: $(cat "$scratch/log")"; exit 1; }
    done
}

for game in ${GAMES:-$("$program" --list)}; do
    length=$ticks
    [ "$game" != flock ] || length=${FLOCK_TICKS:-$ticks} # it has thousands of critters
    for view in ${VIEWS:-own}; do
        "$program" "$game" --headless --script "$scratch/keys" --ticks "$length" --seed 7 \
            --record "$scratch/replay" $([ "$view" = own ] || echo --view "$view")
        verify "$length" "$@"
    done
    win=$(dirname "$0")/../games/${game}_win.txt
    [ -f "$win" ] && [ "${WINS:-}" = yes ] || continue
    "$program" "$game" --headless --script "$win" --seed 1 --record "$scratch/replay"
    verify '[1-9][0-9]*' "$@"
done
echo "$program and $# other(s) agree on every tick of every game."
