#!/bin/sh
# Prints the flag that picks the gold linker, which links in a third of the time. It prints nothing
# if gold is missing, or cannot work with this compiler.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
if echo 'int main() {}' | "${CXX:-c++}" -x c++ -fuse-ld=gold -o "$folder/probe" - 2>/dev/null; then
    echo -fuse-ld=gold
fi
