#!/bin/sh
# student.sh BUILD: packs a new project for the web and for Windows, and checks that one replay holds
# for all. It links against the ports in BUILD, to save building them again.
set -eu
build=$(cd "$1" && pwd)
replays=$PWD/tests/ports/replays.sh
rm -rf "$build/student" && "$build/release/bin/pop" new "$build/student"
cd "$build/student"
make all
make web POPKIT="$build/web"
make windows POPKIT="$build/windows"

mkdir unpacked && (cd unpacked && cmake -E tar xf ../game-windows.zip && cmake -E tar xf ../game-web.zip)
for notices in unpacked/game/NOTICES.txt unpacked/index.html; do
    for owner in "Sam Lantinga" "Omar Cornut" "assimp team" "Jonas Hecksher" "Victor Zverovich" \
        "Arseny Kapoulkine" "Mark Adler" "Behdad Esfahbod"; do
        grep -q "$owner" $notices || { echo "$notices does not name $owner."; exit 1; }
    done
done
if x86_64-w64-mingw32-objdump -p unpacked/game/game.exe | grep -iE 'DLL Name: (lib|sdl)'; then
    echo "The game needs that DLL, which Windows does not have."
    exit 1
fi
if grep -q 'libexif\|ExifData' unpacked/game/NOTICES.txt unpacked/game/game.exe || [ -f game-windows-relink.zip ]; then
    echo "The game has libexif, though it has no photograph."
    exit 1
fi
mkdir build/web/assets && cp assets/* build/web/assets
sh "$replays" 3000 build/game "node build/web/game.js" "wine unpacked/game/game.exe"

# With a photograph it has libexif, and a player must be able to link it again.
printf '\377\330\377\341\000\010Exif\000\000' >assets/photograph.jpg
make windows POPKIT="$build/windows"
rm assets/photograph.jpg
grep -q 'GNU LESSER' build/windows/packed/NOTICES.txt
mkdir relinked && (cd relinked && cmake -E tar xf ../game-windows-relink.zip && sh link.sh)
grep -q ExifData relinked/game.exe
test -f relinked/libexif/libexif/exif-data.c
sh "$replays" 60 build/game "wine relinked/game.exe"

# The page's test needs a game that goes wrong, too.
cp build/web/index.html good.html
sed -i 's|^    if (pcontroller->keyonplain(VK_LEFT))|    if (pcontroller->keyon(VK_X)) throw std::runtime_error("out of <b>fuel");\
    if (pcontroller->keyon(VK_C)) __builtin_trap();\
    if (pcontroller->keyon(VK_B)) pcritter->pgame()->setStored("best", pcritter->pgame()->stored("best") + 1);\
&|' thrustlistener.cpp
make web POPKIT="$build/web"
cp build/web/index.html faulty.html
