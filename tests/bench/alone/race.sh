#!/bin/sh
# race.sh NATIVE WEB: runs the two builds of popkit_swarm in turn, and prints their ratio.
set -eu
echo "A tick of a swarm of 10,000"
for _ in 1 2 3 4 5; do
    echo "$("$1") $(node "$2")" |
        awk '{ printf "  native %.2f ms, under node %.2f ms, %.2fx\n", $1, $2, $2 / $1 }'
done
