# Shared by the scripts that play a real window. $game is its process, it records to r, and
# $title is in its title. This sets $window, and gives it the keyboard.
trap 'kill $game 2>/dev/null' EXIT

# The recording grows by some 20 bytes a tick, so this waits for the game and not for a clock.
wait_ticks() {
    goal=$(($(wc -c <r) + 20 * $1))
    while [ "$(wc -c <r)" -lt "$goal" ]; do
        kill -0 $game || return
        sleep 0.02
    done
}

window=$(timeout 60 xdotool search --sync --onlyvisible --name "$title")
xdotool windowfocus --sync "$window"
until [ -s r ]; do
    kill -0 $game
    sleep 0.1
done
wait_ticks 10
