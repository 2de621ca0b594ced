#!/usr/bin/env bash
# Makes the installer, the portable zip and the archive of sources, from what is in build/windows.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(realpath "$here/../..")
build=$root/build/windows
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=$build/packages/pairlez-$version-windows
files=$build/staged/Pairlez

rm -rf "$build/packages" "$build/staged"
mkdir -p "$build/packages" "$files"/{fonts,licences}
for program in pairlez pairlez-{server,admin,tty}; do
    x86_64-w64-mingw32-strip -o "$files/$program.exe" "$build/bin/$program.exe"
done
cp /usr/share/fonts/truetype/noto/NotoSans-{Regular,Bold}.ttf "$files/fonts"
cp "$root/LICENSE" "$files/LICENSE.txt"
sed "s/VERSION/$version/" "$here/README.txt" >"$files/README.txt"

cp "$build"/libraries/licences/*.txt "$files/licences"
rm -f "$files/licences/googletest.txt" # Only the tests have it.
for package in libboost1.81-dev libcli11-dev nlohmann-json3-dev libstb-dev libz-mingw-w64-dev mingw-w64-common \
    gcc-mingw-w64-base fonts-noto-core; do
    cp "/usr/share/doc/$package/copyright" "$files/licences/${package%-dev}.txt"
done
for licence in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3; do
    cp "/usr/share/common-licenses/$licence" "$files/licences/$licence.txt"
done

(cd "$files/.." && cmake -E tar cf "$name.zip" --format=zip Pairlez) &
zipping=$!
# shellcheck disable=SC2016 # NSIS fills it in.
find "$files" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\134' >"$build/staged/files.nsh"
makensis -V2 -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$files" -DFILE_LIST="$build/staged/files.nsh" \
    -DOUTPUT="$name-setup.exe" "$here/installer.nsi"
wait "$zipping"

# The LGPL asks that whoever gets a static program can link it again with changed libraries.
tar -C "$root" -cf "$name-sources.tar" --transform "s,^\.,pairlez-$version,S" --exclude=./{.git,build,node_modules} .
tar -C "$root" -rf "$name-sources.tar" --transform "s,^\.,pairlez-$version,S" ./build/windows/libraries/downloads
ls -sh "$name"*
