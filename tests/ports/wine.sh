#!/bin/sh
# wine.sh COMMAND...: runs it with a Windows of its own, in build/wine.
set -eu
export WINEPREFIX="$PWD/build/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
if [ ! -d "$WINEPREFIX" ]; then
    wine wineboot -i >/dev/null 2>&1
    # The tests name the checkout by a path with no drive, so their folders must be on the same one.
    mkdir -p "$WINEPREFIX/temporary"
    for name in TEMP TMP; do
        wine reg add 'HKCU\Environment' /v $name /d "Z:$WINEPREFIX/temporary" /f >/dev/null 2>&1
    done
    wineserver -w
fi
# The server is kept between programs, which then start at once.
wineserver -p
trap 'wineserver -k; rm -rf "$WINEPREFIX"/temporary/*' EXIT
wine wineboot >/dev/null 2>&1
"$@"
