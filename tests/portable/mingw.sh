#!/bin/sh
# mingw.sh BUILD_FOLDER: compiles for Windows, after <windows.h>, all of the source that needs no
# SDL, Assimp, ImGui, OpenGL or benchmark peer.
# The other libraries are only headers here, so this system's serve.
set -eu
out=$1
compiler=$(command -v x86_64-w64-mingw32-g++-posix || echo x86_64-w64-mingw32-g++)
rm -rf "$out" && mkdir -p "$out/include"
for library in glm fmt nlohmann CLI cppunit; do ln -s "/usr/include/$library" "$out/include"; done

find framework listeners games tests -name '*.cpp' -o -name '*.h' | sort >"$out/all"
xargs grep -lE '#include <(SDL|assimp|imgui|glad|stb|chipmunk|box2d|btBullet)' <"$out/all" >"$out/needy"
while xargs grep -lFf "$out/needy" <"$out/all" | sort -u - "$out/needy" >"$out/more" &&
    ! cmp -s "$out/needy" "$out/more"; do
    mv "$out/more" "$out/needy"
done

# A folder is compiled as one file. Lessons and assignments are programs of their own.
grep '\.cpp$' "$out/all" | grep -vFf "$out/needy" >"$out/sources"
while read -r source; do
    case $source in
    games/lessons/* | games/assignments/* | */main.cpp | games/starter/* | tests/*/steadytick.cpp | tests/*/accidents.cpp | tests/*/faulty.cpp | tests/*/rendezvous.cpp) batch=$source ;;
    tests/released/project/*) continue ;;
    listeners/*) batch=listeners ;;
    *) batch=$(echo "$source" | cut -d / -f 1-2) ;;
    esac
    echo "#include \"$source\"" >>"$out/$(echo "$batch" | tr / _).cxx"
done <"$out/sources"

flags="-std=c++20 -Wall -Wextra -Werror -Wa,-mbig-obj -I. -Iframework -isystem $out/include"
for name in VERSION SOURCE BUILD PROGRAM PACKAGE_FOLDER THREADBLOCK; do flags="$flags -DPOPKIT_$name=\"$name\""; done
for name in dash patrol chase; do flags="$flags -iquote games/assignments/$name/solution"; done
printf '#include <windows.h>\n#include <popkit_test.h>\n' >"$out/first.h"
$compiler $flags -x c++-header "$out/first.h"
find "$out" -name '*.cxx' |
    xargs -P "${JOBS:-2}" -I @ $compiler $flags -include "$out/first.h" -c @ -o @.o
rm "$out/first.h.gch"
echo "$(wc -l <"$out/sources") source files compile for Windows."
