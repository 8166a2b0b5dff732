#!/bin/sh
# Types a name on a French keyboard, under Xvfb, and quits from the game's pause menu.
set -eu
setxkbmap fr
timeout -s KILL 120 "$BUILD/bin/scoring" --size 200x150 --record r &
game=$!
title=Scoring
. "$SOURCE/tests/app/window.sh"
# The numbers are the places of keys. With Shift (50), 24 is Q on a US keyboard and A on this one.
# 47 is m, 11 is é, 34 is a dead circumflex, 22 is Backspace, and Ctrl+Q (37+38) must not quit.
for keys in Return g k "50+24 47 11 46 31 26 26 22 37+38 65 34 26 53 22" Return Return Escape Up; do
    # shellcheck disable=SC2086
    xdotool key $keys
    wait_ticks 25
done
xdotool key Return
wait $game
trap - EXIT
