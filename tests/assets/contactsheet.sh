#!/bin/sh
# Behind `make models`: contactsheet.sh POP FOLDER. It opens every OBJ and glTF 2 file of Assimp's
# test models, and leaves a sheet of those that are shown and a list of why the others are not.
set -eu
models=/usr/share/assimp/models
rm -rf "$2"
mkdir -p "$2/each"
find "$models/OBJ" "$models/glTF2" -iname '*.obj' -o -iname '*.gltf' -o -iname '*.glb' | sort >"$2/files.txt"
count=0
while read -r file; do
    count=$((count + 1))
    status=0
    picture="$2/each/$count $(basename "$file").png"
    "$1" inspect "$file" --headless --ticks 20 --screenshot "$picture" 2>"$2/said" || status=$?
    case $status in
    0) sed "s|^|$count: |" "$2/said" >>"$2/notes.txt" ;;
    2) cat "$2/said" >>"$2/refused.txt" ;;
    *) echo "$file was neither shown nor refused:" && cat "$2/said" && exit 1 ;;
    esac
done <"$2/files.txt"
ls -v "$2"/each/*.png | tr '\n' '\0' | xargs -0 sh -c \
    'montage -label %t "$@" -geometry 220x165+2+2 -tile 9x -font DejaVu-Sans "$0"' "$2/sheet.png"
cat "$2/refused.txt"
echo "$(ls "$2/each" | wc -l) of $count are shown in $2/sheet.png"
