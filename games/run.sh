#!/bin/sh
# Behind `make run`: run.sh PROGRAM GAME [FLAGS]. With no display, it plays the game's demo instead.
set -eu
program=$1
game=$2
shift 2

if [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ]; then
    exec "$program" ${game:+"$game"} "$@"
fi
game=${game:-spacewar}
case " $* " in *" --headless "*) exec "$program" "$game" "$@" ;; esac

picture="$(dirname "$program")/../$game.png"
echo "There is no display, so $game plays a short demo without a window."
"$program" "$game" --headless --script "$(dirname "$0")/$game/demo.txt" --screenshot "$picture" "$@"
echo "Its last frame is in $(realpath "$picture")"
