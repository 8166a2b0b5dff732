#!/bin/sh
# Installs what packages.txt lists for the given purposes (such as build and test), if it is missing.
# With INSTALL=no, and on systems that have no apt-get, it prints the command instead.
set -eu

purposes=$(echo "$*" | sed 's/build/tools build marking/')
needed=$(for purpose in $purposes; do grep "^$purpose " "$(dirname "$0")/packages.txt"; done)

# advise COLUMN COMMAND [PREFIX OF EACH NAME]
advise() {
    echo "Popkit installs packages by itself only on Debian and Ubuntu. Here, if the build fails, run:"
    echo "  $2$(echo "$needed" | awk -v column="$1" -v prefix="${3:-}" \
        '$column != "-" && $column != "." { printf " %s%s", sub("^/", "", $column) ? "" : prefix, $column }')"
    unknown=$(echo "$needed" | awk -v column="$1" '$column == "-"')
    echo "$unknown" | grep '^build ' | describe "Popkit will fetch and build "
    echo "$unknown" | grep -v -e '^build ' -e '^$' | describe "No package is known for "
}

describe() {
    sed -E "s/^([^ ]+ +){6}/$1/"
}

has() {
    command -v "$1" >/dev/null
}

if ! has apt-get || ! has dpkg-query; then
    # Once CMake has found everything, there is no need to say this again.
    [ -f build/release/build.ninja ] && [ "$*" = build ] && exit 0
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        advise 6 "pacman -S --needed" "$MINGW_PACKAGE_PREFIX-"
    elif has dnf; then
        advise 3 "sudo dnf install"
    elif has pacman; then
        advise 4 "sudo pacman -S --needed"
    elif has brew; then
        advise 5 "brew install"
    else
        echo "Packages are installed for you only on Debian and Ubuntu. Here, make sure that you have:"
        echo "$needed" | describe "  "
    fi
    exit 0
fi

# Marking works without its programs, so one that this release does not offer is left out.
list_missing() {
    echo "$needed" | while read -r purpose package _; do
        [ "$package" != . ] || continue
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed && continue
        [ "$purpose" != marking ] || apt-cache show "$package" 2>/dev/null | grep -q '^Package:' || continue
        printf ' %s' "$package"
    done
}

missing=$(list_missing)
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "
install="apt-get install -y --no-install-recommends"
echo "Popkit needs these packages:$missing"
if [ "${INSTALL:-yes}" != yes ]; then
    echo "To install them, run:"
    echo "  ${sudo}apt-get update && $sudo$install$missing"
    exit 1
fi
if [ -n "$sudo" ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here, so run this as root:"
    echo "  apt-get update && $install$missing"
    exit 1
fi
echo "Installing them. (make INSTALL=no prints the command instead.)"
# One unreachable source fails the update, though the packages may well be in the others.
${sudo}apt-get update -qq || true
# A new machine learns what is offered only from that update, so the list is made again.
${sudo}env DEBIAN_FRONTEND=noninteractive $install $(list_missing)
