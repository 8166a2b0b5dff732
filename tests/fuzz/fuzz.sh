#!/bin/sh
# Behind `make fuzz`: fuzz.sh BUILD_FOLDER SECONDS TARGET. A finding is left in the build folder.
set -eu
mkdir -p "$1/corpus/$3"
log="$1/$3.log"
if "$1/bin/popkit_fuzz" --target="$3" "$1/corpus/$3" -max_total_time="$2" -timeout=20 \
    -rss_limit_mb=2048 -malloc_limit_mb=256 -artifact_prefix="$1/$3-" >"$log" 2>&1; then
    echo "$3: $(tail -n 1 "$log")"
else
    tail -n 60 "$log"
    exit 1
fi
