#!/bin/sh
# Gradescope runs this once, as root, to make the image in which it marks. It builds Popkit one file
# at a time and with little optimisation, so as to stay within 768 MB.
set -eu
cd "$(dirname "$0")"
export XDG_CACHE_HOME="$PWD/cache"

sh popkit/framework/cmake/setup.sh build
cmake -S popkit -B build -G Ninja -DPOPKIT_BUILD_GAMES=OFF -DPOPKIT_LOW_MEMORY=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1
cmake --build build --parallel 1 --target all popkit_grade

# Marking the solution shows that all is well, and leaves the compiler set up.
build/bin/popkit_grade assignment assignment/solution --gradescope solution.json --memory 512
