#!/bin/sh
# Captures the real mouse in Harbor and looks about, under Xvfb. It leaves the file r.
set -eu
"$POP" harbor --seed 1 --size 200x150 --record r &
game=$!
title=Harbor
. "$SOURCE/tests/app/window.sh"

xdotool key Return key 3 mousemove --window "$window" 20 60
wait_ticks 5
xdotool click 1
wait_ticks 10
for step in 1 2 3 4 5; do # farther in all than the window is wide
    xdotool mousemove_relative 50 0
    wait_ticks 5
done
xdotool key Escape
wait_ticks 10
xdotool mousemove_relative 30 0
wait_ticks 5
xdotool key ctrl+q
wait $game
trap - EXIT
