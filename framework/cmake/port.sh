#!/bin/sh
# port.sh PORT SOURCE BUILD [CMAKE OPTIONS]: builds a project so that it needs no library installed,
# and packs it. The port is web, windows, or dist for this system. TARGETS names others to build.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
port=$1 source=$2 build=$3
shift 3

configure=cmake
case $port in
web)
    sh "$here/setup.sh" tools source web
    configure="emcmake cmake"
    ;;
windows)
    # MSYS2's own compiler builds for Windows.
    if [ -z "${MINGW_PACKAGE_PREFIX:-}" ]; then
        sh "$here/setup.sh" tools source mingw
        set -- "$@" "-DCMAKE_TOOLCHAIN_FILE=$here/mingw.cmake"
    fi
    ;;
dist) sh "$here/setup.sh" build source ;;
esac

# Debian's Emscripten looks for Debian's modules, whichever node is installed.
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"
$configure -S "$source" -B "$build" -G Ninja --log-level=NOTICE --no-warn-unused-cli \
    -DCMAKE_BUILD_TYPE=Release -DPOPKIT_LIBRARIES=source "-DPOPKIT_PORT=$port" "$@" >/dev/null
cmake --build "$build" ${JOBS:+--parallel "$JOBS"} --target ${TARGETS:-pack}
