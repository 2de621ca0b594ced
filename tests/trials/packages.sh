#!/usr/bin/env bash
# Tries what is shipped, from the last commit: an install whose checkout has gone, the .deb packages on a bare Debian,
# and the container image. It takes about ten minutes, root, debootstrap and buildah, so it stays out of CI.
# Usage: packages.sh WORK-FOLDER [install] [debs] [image]. The folder keeps the results, to be played with.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath -m "$1")
shift
(($# > 0)) || set -- install debs image
mkdir -p "$work"

# Each gets a network of its own, with nothing but loopback.
# shellcheck disable=SC2016 # The inner shell expands it.
alone() { unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$@"; }

# Run where the programs are installed: starts a server, asks its console, and plays on it in the terminal.
# shellcheck disable=SC2016
smoke='
set -e
cd /
data=$(mktemp -d)
pairlez-server --data-dir "$data/server" --no-discovery >"$data/ready" &
trap "kill $!" EXIT
until grep -q listening "$data/ready"; do kill -0 $!; sleep 0.1; done
pairlez-admin --data-dir "$data/server" sets | grep "Food and drink"
if command -v pairlez-tty; then
    printf "4\nA1\n" | pairlez-tty --data-dir "$data/tty" --server wss://localhost:7247 --no-discovery numbers | tail -8
    QT_QPA_PLATFORM=offscreen timeout 3 pairlez --data-dir "$data/window" --no-discovery || [ $? = 124 ]
    test -s "$data/window/pairlez.db"
fi'

bare_debian() {
    [[ -d $work/bare ]] || debootstrap --variant=minbase bookworm "$work/bare" ${MIRROR:+"$MIRROR"} >/dev/null
}

try_install() {
    git clone -q "file://$root" "$work/clone"
    "$work/clone/run" package
    cmake --install "$work/clone/build/release" --prefix "$work/prefix" >/dev/null
    cp "$work"/clone/build/release/packages/*.deb "$work"
    rm -rf "$work/clone"
    PATH=$work/prefix/bin:$PATH alone sh -c "$smoke"
}

try_debs() {
    bare_debian
    rm -rf "$work/installed"
    cp -a "$work/bare" "$work/installed"
    cp "$work"/*.deb "$work/installed/tmp"
    DEBIAN_FRONTEND=noninteractive chroot "$work/installed" sh -c 'apt-get install -y -qq --no-install-recommends /tmp/*.deb' >/dev/null
    alone chroot --userspec pairlez:pairlez "$work/installed" env -i PATH=/usr/bin:/bin sh -c "$smoke"
}

try_image() {
    bare_debian
    local buildah=(buildah --root "$work/containers" --storage-driver vfs) container
    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add -q "$container" "$work/bare" /
    "${buildah[@]}" commit -q --rm "$container" bare
    rm -rf "$work/context"
    git clone -q "file://$root" "$work/context"
    "${buildah[@]}" bud --isolation chroot --format docker --pull-never --build-arg BASE=bare -t pairlez-server \
        -f docker/Dockerfile "$work/context" >"$work/image.log" 2>&1
    container=$("${buildah[@]}" from --pull-never pairlez-server)
    # shellcheck disable=SC2016
    alone "${buildah[@]}" run --isolation chroot "$container" sh -c '
        set -e
        test "$(id -u)" != 0
        if pairlez-admin --data-dir /data status 2>/dev/null; then exit 1; fi
        pairlez-server --no-discovery >/tmp/ready &
        until grep -q listening /tmp/ready; do kill -0 $!; sleep 0.1; done
        pairlez-admin --data-dir /data status
        kill $! && wait $!'
}

for trial; do
    "try_$trial"
    echo "The $trial trial holds."
done
