#!/bin/sh
# Plays the real window with real events, under Xvfb. It leaves the files r and s.json.
set -eu
"$POP" spacewar --seed 1 --size 400x300 --record r --state s.json &
game=$!
title=Spacewar
. "$SOURCE/tests/app/window.sh"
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
