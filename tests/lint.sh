#!/bin/sh
# Behind `make lint`: lint.sh BUILD_FOLDER. That build joins each folder's sources into one file,
# so that clang-tidy reads the common headers once a folder rather than once a file.
set -eu
find framework listeners games tests -name '*.cpp' -o -name '*.h' | xargs clang-format --dry-run -Werror

# clang-tidy 22 skips the system's headers, and so takes about a third of the time that 14 does.
# Debian puts the version in the program's name, and other systems do not.
tidy=$(command -v clang-tidy-22 || echo clang-tidy)
# The warning of deprecated calls is off, because libstdc++ 12's own stable_sort makes such a call.
find "$1" -name 'unity_*_cxx.cxx' | xargs -n 1 -P "${JOBS:-2}" \
    "$tidy" --quiet -p "$1" --config-file=.clang-tidy --checks=-bugprone-suspicious-include \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Qunused-arguments \
    --extra-arg=-Wno-deprecated-declarations
echo "clang-format and clang-tidy found nothing."
