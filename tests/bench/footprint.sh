#!/usr/bin/env bash
# Start-up time, memory and CPU at rest of the server and of the window, five runs each. See docs/performance.md.
# Needs a display and xdotool. The first run of each makes its data folder.
set -euo pipefail

bin=$(dirname "$0")/../../build/release/bin
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cpu_ns() { cat "/proc/$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }

# report WHAT PID START: gives the time since START, and the cost of a rest; then stops the program.
report() {
    local ready_ms=$(((${EPOCHREALTIME/[.,]/} - $3) / 1000)) before
    sleep 1
    before=$(cpu_ns "$2")
    sleep 4
    echo "$1: ready in $ready_ms ms, $(awk '/VmRSS/ { printf "%.1f", $2 / 1024 }' "/proc/$2/status") MiB," \
        "$((($(cpu_ns "$2") - before) / 4000)) µs of CPU a second"
    kill "$2"
    wait "$2" || true
}

mkfifo "$folder/ready"
for run in 1 2 3 4 5; do
    start=${EPOCHREALTIME/[.,]/}
    "$bin/pairlez-server" --data-dir "$folder/server" --bind 127.0.0.1 --port 0 --no-discovery >"$folder/ready" 2>/dev/null &
    read -r -t 20 <"$folder/ready"
    report "server $run" $! "$start"
done

for run in 1 2 3 4 5; do
    rm -f "$folder/window/server.contact"
    start=${EPOCHREALTIME/[.,]/}
    "$bin/pairlez" --data-dir "$folder/window" --no-discovery 2>/dev/null &
    until [[ -e $folder/window/server.contact ]] && xdotool search --onlyvisible --pid $! >/dev/null; do
        kill -0 $!
        sleep 0.01
    done
    report "window $run" $! "$start"
done
