#!/bin/sh
# Plays the real window with real events, under xvfb-run. It leaves the files r and s.json.
set -eu
"$POP" spacewar --seed 1 --size 400x300 --record r --state s.json &
game=$!
trap 'kill $game 2>/dev/null' EXIT

# The recording grows by some 20 bytes a tick, so this waits for the game and not for a clock.
wait_ticks() {
    goal=$(($(wc -c <r) + 20 * $1))
    while [ "$(wc -c <r)" -lt "$goal" ]; do
        kill -0 $game
        sleep 0.02
    done
}

window=$(timeout 60 xdotool search --sync --onlyvisible --name Spacewar)
xdotool windowfocus --sync "$window"
until [ -s r ]; do sleep 0.1; done
wait_ticks 10
xdotool key Return
wait_ticks 5
xdotool keydown Left
wait_ticks 12
xdotool keyup Left keydown ctrl keydown Left
wait_ticks 20
xdotool keyup Left keyup ctrl
wait_ticks 5
xdotool key F5
wait_ticks 5
xdotool key F6
wait_ticks 5
xdotool key F4
wait_ticks 5
xdotool key ctrl+q
wait $game
trap - EXIT
