#!/bin/sh
# Installs what packages.txt lists for the given purposes (build, test, bench, lint), if it is missing.
# With INSTALL=no it prints the command instead.
set -eu

needed=$(for purpose in "$@"; do grep "^$purpose " "$(dirname "$0")/packages.txt"; done)

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    # Once CMake has found everything, there is no need to say this again.
    [ -f build/release/build.ninja ] && [ "$*" = build ] && exit 0
    echo "Packages are installed for you only on Debian and Ubuntu. Here, make sure that you have:"
    echo "$needed" | sed 's/^[a-z]* *[^ ]* */  /'
    exit 0
fi

missing=
for package in $(echo "$needed" | awk '{ print $2 }'); do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "
install="apt-get install -y --no-install-recommends$missing"
echo "Popkit needs these packages:$missing"
if [ "${INSTALL:-yes}" != yes ]; then
    echo "To install them, run:"
    echo "  ${sudo}apt-get update && $sudo$install"
    exit 1
fi
if [ -n "$sudo" ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here, so run this as root:"
    echo "  apt-get update && $install"
    exit 1
fi
echo "Installing them. (make INSTALL=no prints the command instead.)"
# One unreachable source fails the update, though the packages may well be in the others.
${sudo}apt-get update -qq || true
${sudo}env DEBIAN_FRONTEND=noninteractive $install
