#!/usr/bin/env bash
# Makes one archive of the programs and their libraries, which runs from any folder. It takes only the C library from
# the system, so it runs on the release that it was built on, and on later ones.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=pairlez-$version-linux-$(uname -m)
files=$build/staged/$name
plugins=$(/usr/lib/qt6/bin/qtpaths --plugin-dir)

rm -rf "$build/staged"
mkdir -p "$build/packages" "$files"/{fonts,lib/plugins,licences}
cp "$build"/bin/pairlez{,-server,-admin,-tty} "$root/LICENSE" "$files"
cp /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold}.ttf "$files/fonts"
(cd "$plugins" && cp --parents platforms/libq{xcb,offscreen}.so imageformats/libq{gif,jpeg,webp}.so \
    platforminputcontexts/libcompose*.so texttospeech/*speechd.so "$files/lib/plugins")
printf '[Paths]\nPrefix = .\nPlugins = lib/plugins\n' >"$files/qt.conf"

mapfile -t libraries < <(find "$files" -type f \( -name '*.so' -o -name 'pairlez*' \) -exec ldd {} + |
    awk '$2 == "=>" { print $3 }' | sort -u)
packages=(fonts-noto-core)
for library in "${libraries[@]}"; do
    real=$(realpath "$library")
    package=$(dpkg-query -S "*/$(basename "$real")" | sed 's/:.*//;q')
    if [[ $package != libc6 ]]; then
        cp "$real" "$files/lib/$(basename "$library")"
        packages+=("$package")
    fi
done
for package in "${packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$files/licences/$package.txt"
done
cp /usr/share/common-licenses/{Apache-2.0,GPL-[23],LGPL-{2,2.1,3}} "$files/licences"
dpkg-query -W -f '${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u >"$files/licences/source-packages.txt"

# An RPATH, unlike LD_LIBRARY_PATH, does not reach the browser that the game starts. It serves the plug-ins too.
strip "$files"/pairlez*
# shellcheck disable=SC2016 # The loader fills it in.
patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$files"/pairlez*
for library in "$files"/lib/*.so*; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
done
tar -C "$build/staged" --owner=0 --group=0 -czf "$build/packages/$name.tar.gz" "$name"
ls -sh "$build/packages/$name.tar.gz"
