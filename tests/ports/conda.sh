#!/bin/sh
# conda.sh FOLDER: runs the tests with the newest compiler and libraries, as Homebrew, Arch and MSYS2
# have them. What conda-forge lacks is built from source.
set -eu
folder=$(realpath -m "$1")
# Popkit does not use glib, but HarfBuzz's pkg-config file names its header folders.
[ -d "$folder/tools" ] || micromamba create -y -q -p "$folder/tools" -c conda-forge gcc gxx cmake ninja \
    pkg-config sdl2 sdl2_image sdl2_mixer assimp glm fmt pugixml zlib harfbuzz cli11 nlohmann_json imgui glfw \
    libvulkan-headers libvulkan-loader cppunit libarchive libexif glad glib

export CMAKE_PREFIX_PATH="$folder/tools" PKG_CONFIG_LIBDIR="$folder/tools/lib/pkgconfig"
export PATH="$folder/tools/bin:$PATH"
cmake -S . -B "$folder" -G Ninja --log-level=NOTICE -DPOPKIT_WERROR=ON
cmake --build "$folder" --target all popkit_tests
"$folder/bin/popkit_tests" --quiet --jobs "${JOBS:-2}" --timeout 900 --memory 0 --evidence "$folder/failed-tests"
