#!/usr/bin/env bash
# Runs the nginx and Caddy recipes of docs/server.md and docker/, and careless ones, and has Chromium trust the server's certificate.
# It needs root, a build, what `./run test` installs, and nginx, caddy, curl and libnss3-tools, so it stays out of CI.
# Usage: proxies.sh [BIN-FOLDER]
# shellcheck disable=SC2016 # The variables in single quotes are nginx's.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
bin=${1:-$root/build/release/bin}
name=classroom.test # The one that the tests' Chromium takes to loopback.

# It gets a network of its own, with nothing but loopback.
[[ -n ${PAIRLEZ_ALONE:-} ]] || PAIRLEZ_ALONE=1 exec unshare --net --mount bash "$0" "$@"
work=$(mktemp -d)
server='' proxy='' faults=0
trap 'stop "$proxy"; stop "$server"; rm -rf "$work"' EXIT
ip link set lo up
ip address add 192.0.2.1/32 dev lo
ip address add 192.0.2.9/32 dev lo
printf '127.0.0.1 localhost\n::1 localhost\n192.0.2.1 %s\n' $name >"$work/hosts"
mount --bind "$work/hosts" /etc/hosts
export HOME=$work XDG_DATA_HOME=$work/share XDG_CONFIG_HOME=$work/config no_proxy='*'

stop() { [[ -z $1 ]] || { kill "$1" && wait "$1"; } || true; }

wait_for() {
    curl -fsk -o /dev/null --retry 30 --retry-delay 1 --retry-all-errors "$1/healthz" || { cat "$work"/*.log && false; }
}

start_server() {
    stop "$server"
    "$bin/pairlez-server" --data-dir "$work/data" --no-discovery --host-name $name "$@" &>"$work/server.log" &
    server=$!
    wait_for http://127.0.0.1:7247
}

# recipe LANGUAGE HTTP-PORT HTTPS-PORT
recipe() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" "$root/docs/server.md" |
        sed -E "s/words\.example/$name/; s/\b80\b/$2/; s/\b443\b/$3/; s|/etc/ssl/words\.[a-z]+|$work/data/server.pem|g"
}

# start_nginx PORT, with a server block on standard input.
start_nginx() {
    stop "$proxy"
    cp /etc/nginx/proxy_params "$work"
    echo "daemon off; pid $work/nginx.pid; events {} http { access_log off; $(cat) }" >"$work/nginx.conf"
    nginx -e stderr -c "$work/nginx.conf" &>"$work/proxy.log" &
    proxy=$!
    wait_for "http://$name:$1"
}

start_caddy() {
    stop "$proxy"
    printf '{\nadmin off\nlocal_certs\nskip_install_trust\n}\n%s\n' "$(cat)" >"$work/Caddyfile"
    caddy run --adapter caddyfile --config "$work/Caddyfile" &>"$work/proxy.log" &
    proxy=$!
    wait_for "http://$name:$1"
}

# expect TEXT COMMAND...
expect() {
    local said
    said=$("${@:2}" 2>&1) || true
    if [[ $said != *"$1"* ]]; then
        echo "    ${*:2} said '$said', not '$1'"
        ((++faults))
    fi
}

status() { curl -s -o /dev/null -w '%{http_code}' --cacert "$work/pairlez.crt" "$@"; }
login() { node "$root/tests/web/try_login.js" "$@"; }
last_wrong_password() { grep 'Wrong password' "$work/server.log" | tail -1; }
play() { "$bin/pairlez-tty" --no-discovery "$@" numbers <<<4; }

try_certificate() {
    echo "The server's own certificate"
    start_server
    openssl x509 -in "$work/data/server.pem" -out "$work/pairlez.crt"
    expect ERR_CERT_AUTHORITY_INVALID login https://$name:7247
    mkdir -p "$HOME/.pki/nssdb"
    certutil -d "sql:$HOME/.pki/nssdb" -N --empty-password
    certutil -d "sql:$HOME/.pki/nssdb" -A -t P,, -n Pairlez -i "$work/pairlez.crt"
    expect bad_credentials login https://$name:7247
    expect bad_credentials login https://127.0.0.1:7247
    expect 200 status https://localhost:7247/
    expect 200 status https://192.0.2.1:7247/
    expect 405 status https://localhost:7247/ -H Expect: --data-binary @<(head -c 5000000 /dev/zero)
    ip address add 192.0.2.2/32 dev lo
    expect "no alternative certificate subject name" curl -sS --cacert "$work/pairlez.crt" https://192.0.2.2:7247/
}

# try_recipe PROXY LANGUAGE HTTP-PORT HTTPS-PORT
try_recipe() {
    echo "$1 on ports $3 and $4"
    local plain=http://$name:$3 secure=https://$name:$4 key
    local lies='{"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https"}'
    start_server --bind 127.0.0.1 --trusted-proxy 127.0.0.1 --local-port 7248
    "start_$1" "$3" < <(recipe "${@:2}")
    key=$(tail -1 "$work/data/server.contact")

    expect tls_required login "$plain"
    expect bad_credentials login "$secure"
    expect tls_required login "$plain" "$lies"
    expect bad_credentials login "$secure" "$lies"
    expect "from 192.0.2.9" last_wrong_password
    expect refused login "$plain" "{\"Origin\": \"http://$name:9\"}"
    (($3 == 80)) || expect refused login "$plain" "{\"Origin\": \"http://$name\"}"

    expect 403 status "$plain/metrics" -H "X-Forwarded-For: 127.0.0.1"
    expect 403 status "$secure/metrics"
    expect 403 status "$plain/metrics" -H "Authorization: Bearer $key"
    expect 200 status "$secure/metrics" -H "Authorization: Bearer $key"
    expect 200 status http://127.0.0.1:7248/metrics

    expect Certificate "$bin/pairlez-admin" --data-dir "$work/data" status
    expect "first card" play --data-dir "$work/data"
    expect "first card" play --server "$secure"
}

try_compose_files() {
    echo "docker/Caddyfile, and the server's flags in docker/compose.caddy.yaml"
    local flags
    read -ra flags < <(sed -n "s/^ *command: //; T; s/\${PAIRLEZ_HOST:?}/$name/p" "$root/docker/compose.caddy.yaml")
    stop "$server"
    "$bin/pairlez-server" --data-dir "$work/school" "${flags[@]}" &>"$work/server.log" &
    server=$!
    wait_for http://127.0.0.1:7247
    PAIRLEZ_HOST=$name start_caddy 80 <"$root/docker/Caddyfile"
    wait_for "https://$name"
    expect 308 status "http://$name/"
    expect 403 status -k "https://$name/metrics"
    expect "1 of 1" node "$root/tests/web/try_homework.js" "https://$name" "$(grep -o 'setup=[^ ]*' "$work/server.log" | head -1)"
}

# careless UPSTREAM LINES: what nginx's manual gives for a WebSocket, and those lines.
careless() {
    start_nginx 8080 <<<"server { listen 8080; location / { proxy_pass http://$1:7247; proxy_http_version 1.1; $2"'
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade"; } }'
}

expect_strangers() {
    for _ in 1 2; do # nginx takes turns between the addresses of localhost.
        expect 403 status http://$name:8080/metrics "$@"
    done
    expect tls_required login http://$name:8080 {}
}

try_careless_recipes() {
    echo "nginx with no forwarding headers"
    start_server --trusted-proxy 127.0.0.1
    careless localhost ""
    expect_strangers -H "Host: localhost"
    expect Certificate "$bin/pairlez-admin" --data-dir "$work/data" status

    echo "nginx with proxy_params alone"
    careless 127.0.0.1 "include proxy_params;"
    expect X-Forwarded-Port curl -s http://$name:8080/ws -H "Upgrade: websocket" -H "Origin: http://$name:8080"

    echo "nginx with no --trusted-proxy"
    start_server
    careless 127.0.0.1 'proxy_set_header Host $host;'
    expect_strangers
}

try_certificate
try_recipe nginx nginx 80 443
try_recipe nginx nginx 8080 8443
try_recipe caddy caddyfile 80 443
try_recipe caddy caddyfile 8080 8443
try_compose_files
try_careless_recipes
echo "$faults faults."
((faults == 0))
