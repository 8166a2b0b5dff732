#!/bin/sh
# Behind `make lint`: lint.sh BUILD_FOLDER. That build joins each folder's sources into one file,
# so that clang-tidy reads the common headers once a folder rather than once a file.
set -eu
find framework listeners games tests -name '*.cpp' -o -name '*.h' | xargs clang-format --dry-run -Werror

find "$1" -name 'unity_*_cxx.cxx' | xargs -n 1 -P "${JOBS:-2}" \
    clang-tidy --quiet -p "$1" --config-file=.clang-tidy --checks=-bugprone-suspicious-include \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Qunused-arguments
echo "clang-format and clang-tidy found nothing."
