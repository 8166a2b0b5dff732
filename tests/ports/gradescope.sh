#!/bin/sh
# gradescope.sh FOLDER POP: as root, makes a fresh Debian 12 in the folder, and runs Dash's autograder
# there as Gradescope would. Its compiler is g++ 11, as on Gradescope's Ubuntu 22.04.
set -eu
root=$(realpath -m "$1") pop=$2
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | grep -v security | head -n 1)
[ ! -e "$root" ] || { echo "Delete $1 first."; exit 1; }
debootstrap --variant=minbase --include=g++-11,time bookworm "$root" $mirror >/dev/null
mkdir -p "$root/autograder/source"
"$pop" assignment gradescope dash "$root/autograder.zip"
unzip -q "$root/autograder.zip" -d "$root/autograder/source"
cp "$root/autograder/source/run_autograder" "$root/autograder"

# No process may have over 768 MB of data, and they run one at a time. The mounts are in a namespace
# of their own, so they go when the command ends.
inside() {
    unshare --mount sh -c 'mount --rbind /dev "$0/dev" && mount --rbind /proc "$0/proc" && ulimit -d 786432 &&
        exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin CXX=g++-11 CC=gcc-11 \
            /usr/bin/time -f "$1 took %e s, and %M KB in its largest process." "$1"' "$root" "$1"
}
inside /autograder/source/setup.sh >"$root/setup.log"

# mark SCORE WORDS: marks what is in the submission folder.
mark() {
    rm -rf "$root/autograder/results"
    inside /autograder/run_autograder
    python3 -c 'import json, sys
report = json.load(open(sys.argv[1]))
assert sum(test["score"] for test in report["tests"]) == float(sys.argv[2]), report
assert sum(test["max_score"] for test in report["tests"]) == 10 and sys.argv[3] in report["output"], report
print("It got", sys.argv[2], "of 10.")' "$root/autograder/results/results.json" "$1" "$2"
}
cp -R games/assignments/dash/solution "$root/autograder/submission"
echo '// mine' >>"$root/autograder/submission/dashlistener.cpp"
mark 10 'Files used'
echo 'not C++' >>"$root/autograder/submission/dashlistener.cpp"
mark 0 'did not compile'
