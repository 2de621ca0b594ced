#!/usr/bin/env bash
# Holds the direction of includes that docs/architecture.md describes. Run from the project's root.
set -euo pipefail

# For each folder: the project's other folders that it may include, and the confined libraries that it may use.
declare -A allowed=(
    [common]="unicode"
    [common/manual]="common md4c"
    [common/media]="common openssl sndfile stb webp"
    [common/platform]="boost/asio"
    [common/transport]="common boost/asio boost/beast openssl"
    [common/wordlist]="common common/media SQLiteCpp sqlite3 pugixml zip zlib zstd unicode iconv libxml md4c nlohmann"
    [proto]="common nlohmann"
    [server/rules]="common"
    [server/computer]="common"
    [server/app]="common common/media common/wordlist proto server/computer server/rules"
    [server/store]="common common/media proto server/rules server/app SQLiteCpp sqlite3"
    [server/net]="common common/manual common/platform common/transport proto server/app boost/asio boost/beast openssl zlib"
    [server/runtime]="common common/platform proto server/app server/net server/store boost/asio sodium"
    [client/admin]="common common/media common/platform common/wordlist proto client/core client/embed nlohmann histedit"
    [client/core]="common common/platform common/transport proto boost/asio boost/beast"
    [client/embed]="common common/platform client/core server/runtime"
    [client/qt]="common common/manual common/media common/wordlist proto client/core client/embed Q"
    [client/terminal]="common common/platform proto client/core client/embed"
)
confined='histedit|openssl|nlohmann|SQLiteCpp|sqlite3|boost/asio|boost/beast|sodium|pugixml|zip|zlib|zstd|unicode|iconv|libxml|md4c|sndfile|stb|webp|Q'

faults=0
checked=0
while IFS=: read -r file line; do
    if [[ $line =~ \"(common/manual|common/media|common/platform|common/transport|common/wordlist|common|proto|server/[a-z]+|client/[a-z]+|tests)/ || $line =~ \<($confined) ]]; then
        used=${BASH_REMATCH[1]}
        [[ $file =~ ^(common/manual|common/media|common/platform|common/transport|common/wordlist|common|proto|server/[a-z]+|client/[a-z]+) ]]
        folder=${BASH_REMATCH[1]}
        checked=$((checked + 1))
        if [[ " $folder ${allowed[$folder]-} " != *" $used "* ]]; then
            echo "$file may not have $line"
            faults=$((faults + 1))
        fi
    fi
done < <(grep -r --include='*.[ch]pp' '^#include' common proto server client)

# Only the files that are named for an operating system may include its headers. Apart from these, a header
# such as <name.h> or <sys/name.h> is taken for one.
libraries='fmt|spdlog|openssl|unicode|SQLiteCpp|libxml|histedit|sodium|sqlite3|zip|zlib|zstd|iconv|gumbo|md4c|cmark|sndfile|stb|webp|private/q'
while IFS=: read -r file line; do
    checked=$((checked + 1))
    if [[ $file != common/platform/*_posix.cpp && $file != *_windows.cpp && ! $line =~ \<($libraries) ]]; then
        echo "$file may not have $line: it belongs in common/platform"
        faults=$((faults + 1))
    fi
done < <(grep -rE --include='*.[ch]pp' '^#include <(.*\.h|csignal)>' common proto server client)

# Inside a target, a folder may include only those before it in the FOLDERS line of its CMakeLists.txt.
for target in common common/wordlist server/app client/qt; do
    read -ra order < <(sed -n 's/^ *FOLDERS //p' "$target/CMakeLists.txt")
    earlier=" "
    for folder in "${order[@]}"; do
        earlier+="$folder "
        while IFS=: read -r file line; do
            [[ $line =~ \"$target/(([a-z_]+)/)? ]]
            checked=$((checked + 1))
            if [[ $earlier != *" ${BASH_REMATCH[2]:-.} "* ]]; then
                echo "$file may not have $line"
                faults=$((faults + 1))
            fi
        done < <(grep -H "^#include \"$target/" "$target/$folder"/*.[ch]pp)
    done
done

echo "$checked includes checked, $faults against the direction"
((checked > 0 && faults == 0))
