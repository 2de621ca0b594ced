#!/usr/bin/env bash
# Cross-builds, from Debian's source packages, the static libraries that the Windows programs need. Each is built once,
# and again when its recipe changes. `libraries.sh NAME...` builds only those.
set -euo pipefail
shopt -s extglob

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(realpath -m "$here/../../build/windows/libraries")
prefix=$work/installed
host=x86_64-w64-mingw32
cores=$(getconf _NPROCESSORS_ONLN)
export CC=$host-gcc-posix CXX=$host-g++-posix PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# apt, with a list of source packages of its own, so that the system's lists stay as they are.
apt_sources() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/apt" -o Dir::State::lists="$work/apt/lists" \
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= "$@"
}

# A mirror may lack a signature or Debian's changes, and apt then fails although the source itself has come. A fix that
# has moved from the security archive to the main one may be listed in both and be in only one, so each is tried alone too.
download() {
    local partial=$work/downloads/.partial lists list
    rm -rf "$partial"
    mkdir -p "$partial" "$work/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    lists=$(apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u)
    for list in "$lists" "$(grep -v security <<<"$lists")"; do
        echo "$list" >"$work/apt/debian.list"
        apt_sources update
        (cd "$partial" && apt_sources source --download-only "$1") || true
        if compgen -G "$partial/*.orig.tar.@(gz|xz|bz2)"; then
            mv "$partial" "$work/downloads/$1"
            return
        fi
    done
    return 1
}

# Leaves the patched source in the current folder.
unpack() {
    local downloads=$work/downloads/$1 changes patch
    [[ -d $downloads ]] || download "$1"
    tar -xf "$downloads"/*.orig.tar.@(gz|xz|bz2) --strip-components 1
    changes=$(compgen -G "$downloads/*.debian.tar.*") || {
        echo "$1: the mirror lacks Debian's changes, so it is built as its authors released it." >&3
        return
    }
    tar -xf "$changes"
    [[ -f debian/patches/series ]] || return 0
    while read -r patch _; do
        [[ -z $patch || $patch == \#* ]] || patch -p1 -i "debian/patches/$patch"
    done <debian/patches/series
}

keep_licence() {
    local notice
    for notice in debian/copyright LICENSE.md Readme.markdown; do
        [[ ! -f $notice ]] || {
            cp "$notice" "$work/licences/$1.txt"
            return
        }
    done
    return 1
}

with_cmake() {
    cmake -G Ninja -S . -B made --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build made --parallel "$cores"
    cmake --install made
}

with_autoconf() {
    [[ -x configure ]] || autoreconf -fi
    ./configure --host=$host --prefix="$prefix" --disable-shared --enable-static --disable-dependency-tracking CFLAGS=-O2 "$@"
    make -j "$cores" install
}

# archive NAME "COMPILER AND FLAGS" SOURCE..., for libraries that are no more than a list of files.
archive() {
    local objects=$PWD/objects-$1 compile
    read -ra compile <<<"$2"
    mkdir "$objects"
    realpath "${@:3}" | (cd "$objects" && xargs -n 4 -P "$cores" "${compile[@]}" -c)
    $host-ar rcs "$prefix/lib/lib$1.a" "$objects"/*.o
}

describe_for_pkg_config() {
    printf 'Name: %s\nDescription:\nVersion: 0\nLibs: -L%s -l%s\nCflags: -I%s\n' "$1" "$prefix/lib" "$1" "$prefix/include" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# These are the same on every system, so the installed ones serve.
recipe_headers() {
    cp -rp /usr/include/{boost,CLI,nlohmann,stb,valijson} "$prefix/include"
    mkdir -p "$prefix/share/cmake" "$prefix/lib/cmake/Boost"
    cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
    cp /usr/lib/*/cmake/Boost-*/BoostConfigVersion.cmake "$prefix/lib/cmake/Boost"
    printf '%s\n' 'add_library(Boost::headers INTERFACE IMPORTED)' \
        "set_property(TARGET Boost::headers PROPERTY INTERFACE_INCLUDE_DIRECTORIES \"$prefix/include\")" \
        >"$prefix/lib/cmake/Boost/BoostConfig.cmake"
    printf '#define STB_IMAGE_IMPLEMENTATION\n#include <stb/stb_image.h>\n' >stb_image.c
    archive stb "$CC -O2 -I$prefix/include" stb_image.c
    describe_for_pkg_config stb
    cp /usr/$host/lib/libz.a "$prefix/lib" # Beside its DLL, the DLL would be chosen.
}

recipe_fmtlib() { with_cmake -DFMT_{DOC,TEST}=OFF; }

recipe_spdlog() { with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }

recipe_sqlite3() {
    CC=gcc ./configure --disable-tcl
    make sqlite3.c
    archive sqlite3 "$CC -O2 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_ENABLE_MATH_FUNCTIONS -DSQLITE_SECURE_DELETE" sqlite3.c
    cp sqlite3.h "$prefix/include"
}

recipe_sqlitecpp() { with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF; }

recipe_libsodium() { with_autoconf --disable-ssp; }

recipe_openssl() {
    AR=$host-ar RANLIB=$host-ranlib RC=$host-windres ./Configure mingw64 --prefix="$prefix" --libdir=lib -O1 \
        no-{shared,module,legacy,tests,engine,dso,autoload-config,cmp,cms,ct,ts,srp,dtls,comp,idea,md4,mdc2,rc2,rc4,seed,bf,cast,whirlpool,sm2,sm3,sm4,aria,camellia}
    make -j "$cores" build_libs
    make install_dev
}

# A third of ICU's data are the names of currencies, time zones and units, and rules for breaking lines. Pairlez uses neither.
recipe_icu() {
    local flags="$CXX -O1 -std=c++17 -DU_STATIC_IMPLEMENTATION -I$PWD/source/common -I$PWD/source/i18n -w"
    archive icuuc "$flags -DU_COMMON_IMPLEMENTATION" source/common/*.cpp
    archive icuin "$flags -DU_I18N_IMPLEMENTATION" source/i18n/*.cpp
    cp -r source/{common,i18n}/unicode "$prefix/include"
    sed -i '1i #define U_STATIC_IMPLEMENTATION' "$prefix/include/unicode/platform.h"
    local data=(source/data/in/icudt*l.dat)
    /usr/sbin/icupkg -l "${data[0]}" | grep -E '^(brkitr|curr|rbnf|unit|zone)/' >unused.txt
    /usr/sbin/icupkg --ignore-deps -r unused.txt "${data[0]}"
    printf '.section .rdata\n.balign 16\n.globl %s_dat\n%s_dat: .incbin "%s"\n' \
        "$(basename "${data[0]}" l.dat)"{,} "$PWD/${data[0]}" >data.s
    archive icudt "$CC" data.s
}

recipe_libzstd() {
    archive zstd "$CC -O2 -DZSTD_DISABLE_ASM" lib/{common,compress,decompress}/*.c
    cp lib/zstd{,_errors}.h "$prefix/include"
    describe_for_pkg_config zstd
    mv "$prefix"/lib/pkgconfig/{,lib}zstd.pc
}

recipe_libzip() {
    with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
}

recipe_pugixml() { with_cmake; }

recipe_libxml2() {
    with_cmake -DLIBXML2_WITH_{ICONV,ICU,LZMA,ZLIB,PYTHON,HTTP,FTP,CATALOG,MODULES,PROGRAMS,TESTS,SCHEMAS,SCHEMATRON,DEBUG}=OFF
    sed -i '1i #define LIBXML_STATIC' "$prefix/include/libxml2/libxml/xmlexports.h"
}

recipe_md4c() {
    archive md4c "$CC -O2" src/md4c.c
    archive md4c-html "$CC -O2" src/{md4c,md4c-html,entity}.c
    cp src/md4c{,-html}.h "$prefix/include"
    describe_for_pkg_config md4c
    describe_for_pkg_config md4c-html
}

recipe_qr-code-generator() {
    archive qrcodegencpp "$CXX -O2" cpp/qrcodegen.cpp
    cp cpp/qrcodegen.hpp "$prefix/include"
    describe_for_pkg_config qrcodegencpp
}

recipe_libwebp() { with_cmake -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF; }

recipe_mpg123() { with_autoconf --disable-components --enable-libmpg123 --with-cpu=generic_fpu; }

# libsndfile reads MP3 only if it can write it too.
recipe_lame() { with_autoconf --disable-frontend --disable-decoder; }

recipe_libsndfile() {
    with_cmake -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_{EXTERNAL_LIBS,CPACK}=OFF -DENABLE_MPEG=ON
    echo 'Libs.private: -lmp3lame -lmpg123 -lshlwapi' >>"$prefix/lib/pkgconfig/sndfile.pc"
}

recipe_googletest() { with_cmake; }

# Debian's source lacks wintab.h, which tablet events need. Without Direct2D, Qt 6.4 still names a class that needs it.
recipe_qt6-base() {
    sed -i 's/^#if QT_CONFIG(directwrite3)/& \&\& QT_CONFIG(direct2d)/' src/plugins/platforms/windows/qwindowsintegration.cpp
    with_cmake -DINPUT_opengl=no -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DFEATURE_{sql,dbus,testlib,xml,printsupport,pkg_config,tabletevent,icu,zstd,openssl,schannel,ssl,http,vulkan,direct2d}=OFF \
        -DFEATURE_{graphicsview,mdiarea,wizard,dockwidget,fontdialog,colordialog,lcdnumber,dial,columnview,tuiotouch,textodfwriter}=OFF \
        -DFEATURE_{dnslookup,networkdiskcache,socks5,localserver,topleveldomain,system_textmarkdownreader}=OFF
}

# Qt 6.4 fails on libwebp's own CMake files. Without them it finds the library through pkg-config.
recipe_qt6-imageformats() {
    with_cmake -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_{tiff,mng,jasper}=OFF -DCMAKE_DISABLE_FIND_PACKAGE_WebP=ON
}

build() {
    local name=$1 recipe done=$work/done/$1
    recipe=$(declare -f "recipe_$name" | sha256sum)
    [[ ! -f $done || $(<"$done") != "$recipe" ]] || return 0
    echo "Building $name for Windows. Its log is $work/logs/$name.log" >&2
    rm -rf "$work/source/$name"
    mkdir -p "$work/source/$name"
    (
        cd "$work/source/$name"
        if [[ $name != headers ]]; then
            unpack "$name"
            keep_licence "$name"
        fi
        "recipe_$name"
    ) 3>&2 >"$work/logs/$name.log" 2>&1
    echo "$recipe" >"$done"
}

mkdir -p "$prefix"/{include,lib/pkgconfig} "$work"/{done,licences,logs}
(($# > 0)) || set -- headers fmtlib spdlog sqlite3 sqlitecpp libsodium openssl icu libzstd libzip pugixml libxml2 md4c \
    qr-code-generator libwebp mpg123 lame libsndfile googletest qt6-base qt6-imageformats
for name; do build "$name"; done
