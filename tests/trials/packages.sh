#!/usr/bin/env bash
# Tries what is shipped, from the last commit: an install whose checkout has gone, the .deb packages and the portable archive
# on bare Debians, the container image, and the README's two commands on a bare Debian 13. It takes an hour, root,
# debootstrap and buildah, so it stays out of CI.
# Usage: packages.sh WORK-FOLDER [install] [debs] [archive] [image] [readme]. The folder keeps the results, to be played with.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath -m "$1")
shift
(($# > 0)) || set -- install debs archive image readme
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
    printf "4\nA1\n" | pairlez-tty --data-dir "$data/tty" --server wss://127.0.0.1:7247 --no-discovery numbers | grep "pairs left"
    QT_QPA_PLATFORM=offscreen timeout 3 pairlez --data-dir "$data/window" --no-discovery || [ $? = 124 ]
    test -s "$data/window/pairlez.db"
fi'

bare_debian() {
    [[ -d $work/$1 ]] || debootstrap --variant=minbase "$1" "$work/$1" ${MIRROR:+"$MIRROR"} >/dev/null
}

# inside FOLDER CHROOT-ARGUMENTS... The mounts go when it ends.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount --bind "$1" "$1"; for each in dev proc sys; do mount --rbind /$each "$1/$each"; done
                            shift; exec chroot "$@"' sh "$@"
}

try_install() {
    git clone -q "file://$root" "$work/clone"
    "$work/clone/run" package
    cmake --install "$work/clone/build/release" --prefix "$work/prefix" >/dev/null
    cp "$work"/clone/build/release/packages/*.{deb,tar.gz} "$work"
    rm -rf "$work/clone"
    PATH=$work/prefix/bin:$PATH alone sh -c "$smoke"
}

try_debs() {
    bare_debian bookworm
    rm -rf "$work/installed"
    cp -a "$work/bookworm" "$work/installed"
    cp "$work"/*.deb "$work/installed/tmp"
    DEBIAN_FRONTEND=noninteractive chroot "$work/installed" sh -c 'apt-get install -y -qq --no-install-recommends /tmp/*.deb' >/dev/null
    alone chroot --userspec pairlez:pairlez "$work/installed" env -i PATH=/usr/bin:/bin sh -c "$smoke"
}

# As a user who is not root, from a folder with a space in its name.
try_archive() {
    local release system
    for release in bookworm trixie; do
        bare_debian $release
        system=$work/unpacked-$release
        rm -rf "$system"
        cp -a "$work/$release" "$system"
        mkdir "$system/opt/my games"
        tar -C "$system/opt/my games" --strip-components 1 -xf "$work"/pairlez-*-linux-*.tar.gz
        alone bash -c "$(declare -f inside); inside \"\$@\"" bash "$system" --userspec nobody:nogroup "$system" \
            env -i 'PATH=/opt/my games:/usr/bin:/bin' sh -c "$smoke"
    done
}

try_readme() {
    bare_debian trixie
    local system=$work/readme
    if [[ ! -d $system ]]; then
        cp -a "$work/trixie" "$system"
        git clone -q "file://$root" "$system/pairlez"
    fi
    git -C "$system/pairlez" pull -q
    if [[ -n ${NODE_EXTRA_CA_CERTS:-} ]]; then # npm is behind a proxy.
        cp "$NODE_EXTRA_CA_CERTS" "$system/proxy.pem"
        local -x NODE_EXTRA_CA_CERTS=/proxy.pem
    fi
    # shellcheck disable=SC2016
    inside "$system" "$system" env HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 sh -ec '
        cd /pairlez
        rm -f ~/.local/share/pairlez/server.contact
        QT_QPA_PLATFORM=offscreen ./run --no-discovery &
        until [ -s ~/.local/share/pairlez/server.contact ]; do kill -0 $!; sleep 1; done
        kill $!
        echo "The window has opened."
        ./run test'
}

try_image() {
    bare_debian bookworm
    local buildah=(buildah --root "$work/containers" --storage-driver vfs) container
    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add -q "$container" "$work/bookworm" /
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
