#!/bin/sh
# debian13.sh FOLDER ARCHIVE: as root, makes a Debian 13 in the folder, and tries Popkit in it.
set -eu
root=$(realpath -m "$1") archive=$2
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | grep -v security | head -n 1)
[ -d "$root" ] || debootstrap --variant=minbase trixie "$root" $mirror >/dev/null

# The mounts are in a namespace of their own, so they go when the command ends.
inside() {
    unshare --mount sh -c 'mount --rbind /dev "$0/dev" && mount --rbind /proc "$0/proc" &&
        exec chroot "$0" env -u MAKEFLAGS -u MAKELEVEL DEBIAN_FRONTEND=noninteractive sh -ec "$1"' "$root" "$1"
}
install='apt-get install -qq -y --no-install-recommends >/dev/null'
mkdir -p "$root/popkit"
git ls-files -z --cached --others --exclude-standard | tar --null -T - -c | tar -x -C "$root/popkit"
tar -xzf "$archive" -C "$root/opt"

echo "== The packed gallery, with a graphics driver and no SDL"
inside "apt-get update -qq; $install xvfb xauth xdotool libgl1 libgl1-mesa-dri libxext6
    if ldconfig -p | grep -E 'libSDL|libassimp|libfmt'; then echo 'Delete $1 first.'; exit 1; fi
    cd /tmp; SDL_AUDIODRIVER=dummy SOURCE=/popkit POP=/opt/pop/pop /popkit/tests/support/xvfb.sh 1280x1024 sh /popkit/tests/app/realkeys.sh
    /opt/pop/pop --headless --replay r"

echo "== With none of the libraries installed"
inside "cd /popkit; sh framework/cmake/setup.sh tools source >/dev/null; $install libx11-dev libxext-dev libgl-dev
    cmake -B build/bare -G Ninja --log-level=NOTICE; cmake --build build/bare >/dev/null
    build/bare/bin/pop --headless --replay /tmp/r
    tests/support/xvfb.sh 1280x1024 build/bare/bin/pop inspect --ticks 30 --screenshot /tmp/inspect.png"

echo "== make test"
inside "cd /popkit; make test WERROR=ON"
