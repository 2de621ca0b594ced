#!/usr/bin/env bash
# Tries the Windows package under Wine, in a network of its own, and leaves pictures in build/windows/trial.
# Each of the first four parts needs those before it.
# Usage: windows.sh [game] [programs] [upgrade] [uninstall] [kills] [tests]. `./run trial windows` builds what it needs.
set -Eeuo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
if [[ -z ${PAIRLEZ_IS_ALONE:-} ]]; then
    # shellcheck disable=SC2016 # The inner shell expands it.
    PAIRLEZ_IS_ALONE=1 exec unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$0" "$@"
fi
(($# > 0)) || set -- game programs upgrade uninstall kills tests

work=$root/build/windows/trial
linux=$root/build/release/bin
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= DISPLAY=:71 LC_ALL=C.UTF-8 USER='Zoé Dupré'
export PULSE_SERVER=unix:/nonexistent
home=$WINEPREFIX/drive_c/users/$USER
programs=$home/AppData/Local/Programs/Pairlez
data=$home/AppData/Local/Pairlez
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pairlez.lnk"
started=()

finish() {
    wineserver -k || true
    wineserver -w
    kill "${started[@]}" 2>/dev/null || true
}
trap finish EXIT
trap 'echo "This failed: $BASH_COMMAND" >&2' ERR

install() { wine "$root"/build/windows/packages/*-setup.exe /S; }
admin() { timeout 30 wine "$programs/pairlez-admin.exe" "$@" </dev/null; }
is_listed() { wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pairlez' >/dev/null; }

# serve COMMAND... starts a server, and leaves its id in $server.
serve() {
    : >"$work/ready"
    env --default-signal=INT "$@" --no-discovery </dev/null >"$work/ready" 2>"$work/server.log" &
    server=$!
    started+=("$server")
    until grep -q listening "$work/ready"; do
        kill -0 "$server"
        sleep 0.2
    done
}

# Wine turns SIGINT into Ctrl+C.
stop() {
    kill -INT "$server"
    wait "$server"
    grep -q Stopped "$work/server.log"
}

try_game() {
    wine "$programs/pairlez.exe" --no-discovery 2>"$work/window.log" &
    local windows=$!
    DISPLAY=:72 env -u FONTCONFIG_FILE "$linux/pairlez" --data-dir "$work/linux" --no-discovery 2>/dev/null &
    started+=($!)
    node "$root/tests/web/windows_game.js" :71 "$data" :72 "$work/linux" "$work"
    if install; then
        echo "The installer replaced a program that was running." >&2
        return 1
    fi
    kill "$windows"
    wait "$windows" || true
}

# shellcheck disable=SC1111,SC1112 # The curly apostrophes are part of the test.
try_programs() {
    serve wine "$programs/pairlez-server.exe"
    if timeout 20 wine "$programs/pairlez-server.exe" --data-dir 'C:\other' --no-discovery 2>"$work/second.log"; then return 1; fi
    grep "is taken" "$work/second.log"
    printf 'summer,l’été\nboy,le garçon\n' >"$home/Liste d’été.csv"
    admin sets import "C:\\users\\$USER\\Liste d’été.csv" --name 'Été à Paris' --from en --to fr
    admin backup "C:\\users\\$USER\\Copie de sûreté.db"
    test -s "$home/Copie de sûreté.db"
    printf '4\nA1\nB1\n' | timeout 30 wine "$programs/pairlez-tty.exe" --no-discovery numbers | tail -9
    stop
    test ! -e "$data/server.contact"
}

# The same data, before and after an upgrade, and then on Linux, where more is added for Windows to read.
try_upgrade() {
    serve wine "$programs/pairlez-server.exe"
    admin --json scores --language fr >"$work/before.json"
    stop
    test "$(grep -o '"rank"' "$work/before.json" | wc -l)" = 4
    echo 'of an earlier version' >"$programs/README.txt"
    install
    grep -q 'memory game' "$programs/README.txt"

    serve "$linux/pairlez-server" --data-dir "$data"
    "$linux/pairlez-admin" --data-dir "$data" --json scores --language fr | cmp - "$work/before.json"
    echo 'a long password' | "$linux/pairlez-admin" --data-dir "$data" users add Léa
    stop
    serve wine "$programs/pairlez-server.exe"
    admin --json scores --language fr | cmp - "$work/before.json"
    admin sets | grep 'Été à Paris'
    admin users | grep Léa
    stop
}

try_uninstall() {
    wine "$programs/uninstall.exe" /S
    wineserver -w
    test ! -e "$programs" -a ! -e "$shortcut" -a -s "$data/pairlez.db"
    if is_listed; then return 1; fi
}

try_kills() {
    wineserver -w
    wineserver -p # So that a kill ends the server alone, and Wine need not start again.
    PAIRLEZ_SERVER_COMMAND="wine '$root/build/windows/bin/pairlez-server.exe'" \
        "$root/build/release/tests/test_network" --gtest_brief=1 --gtest_filter='Crash.*Kill9:Crash.Clients*'
}

try_tests() {
    local suite shard
    for suite in rules computer server; do
        for shard in 0 1; do echo "GTEST_SHARD_INDEX=$shard wine $root/build/windows/tests/test_$suite.exe --gtest_brief=1"; done
    done | GTEST_TOTAL_SHARDS=2 xargs -L 1 -P 2 env
}

rm -rf "$work"
mkdir -p "$work"
# Wine offers this computer's fonts to Windows programs, and Qt's GDI engine crashes on Noto Color Emoji, which has no outlines.
export FONTCONFIG_FILE=$work/fonts.conf
echo "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>$work/fonts</cachedir></fontconfig>" >"$FONTCONFIG_FILE"
for screen in :71 :72; do
    Xvfb $screen -screen 0 1400x860x24 -nolisten tcp 2>/dev/null &
    started+=($!)
done
sleep 1
wineboot -i 2>"$work/wineboot.log"
install
test -s "$programs/pairlez.exe" -a -s "$shortcut"
is_listed
for trial; do
    "try_$trial"
    echo "The $trial trial holds."
done
