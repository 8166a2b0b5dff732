#!/bin/sh
# windows.sh BUILD [TEST NAME]: under wine.sh and an X server, runs the tests, and then plays each sample.
set -eu
build=$(cd "$1" && pwd)
shift
export SDL_AUDIODRIVER=dummy

wine "$build/bin/popkit_tests.exe" --quiet --jobs "${JOBS:-2}" --timeout 300 --memory 0 --no-evidence \
    --gradescope "$build/results.json" "$@" >/dev/null || true
python3 - "$build/results.json" <<'END'
import json, sys
tests = json.load(open(sys.argv[1], encoding="utf-8"))["tests"]
unpassed = [test for test in tests if test["status"] != "passed"]
failed = [test for test in unpassed if "It needs a POSIX shell" not in test["output"]]
for test in failed:
    print("FAILED", test["name"], test["output"], sep="\n")
print(len(unpassed) - len(failed), "need a POSIX shell")
print(len(tests) - len(unpassed), "passed,", len(failed), "failed")
sys.exit(bool(failed))
END
[ $# -eq 0 ] || exit 0

folder="$build/Курс é 游戏"
script=$PWD/tests/app/window.sh
rm -rf "$folder" && mkdir "$folder" && cp "$build/bin/pop.exe" "$folder" && cd "$folder"
for name in $(wine pop.exe --list | tr -d '\r'); do
    rm -f r
    wine pop.exe "$name" --record r --screenshot "$name é.png" --save "$name 游戏.popsave" &
    game=$!
    title='Popkit: '
    . "$script"
    xdotool key Return
    wait_ticks 5
    xdotool keydown Up keydown w
    wait_ticks 30
    xdotool keyup Up keyup w key ctrl+q
    wait $game
    wine pop.exe --headless --load "$name 游戏.popsave"
    wine pop.exe --replay r --to-test "$name.cpp"
    grep -q 'hold Up\|down Up' "$name.cpp" || { echo "$name did not hear the keys."; exit 1; }
done
trap - EXIT
echo "Every sample has been played. The pictures are in $folder."
