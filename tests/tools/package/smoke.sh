#!/usr/bin/env bash
# Tries an installed program as a new user would: from an empty home, far from any checkout.
#
#   smoke.sh PROGRAM
set -euo pipefail
crownhead=$(readlink -f "$1")
home=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$home"' EXIT
unset XDG_DATA_HOME
export HOME=$home
cd "$home"

expect() {
  [[ $2 == *"$1"* ]] && return
  echo "FAILED: no '$1' in: $2" >&2
  exit 1
}

for game in checkers flying super super-partners tictactoe tictactoe-dynamic; do
  expect '"best_move":"' "$("$crownhead" analyze --game $game --depth 3 --json)"
  expect '"ply":1' "$("$crownhead" play --game $game --level 2 --human "$(
    case $game in tictactoe*) echo o ;; *) echo white ;; esac
  )" --json <<<quit 2>/dev/null)"
done
expect '"outcome":"win","plies":57,"plies_exact":true,"source":"table"' \
  "$("$crownhead" analyze --position W:WK23,K27:B12,K28 --depth 1 --json)"
expect '"source":"table"' \
  "$("$crownhead" analyze --game flying --position W:WK23,K27:B12,K28 --depth 1 --json)"

mkfifo address
"$crownhead" serve --port 0 --json >address &
server=$!
exec 3<address
read -r line <&3
port=${line##*\"port\":}
port=${port%%[^0-9]*}

get() {
  exec 4<>"/dev/tcp/127.0.0.1/$port"
  printf 'GET %s HTTP/1.1\r\nHost: 127.0.0.1:%s\r\nConnection: close\r\n\r\n' "$1" "$port" >&4
  cat <&4
}
expect '<title>' "$(get /)"
expect 'text/javascript' "$(get /main.js)"
expect '"super-partners"' "$(get /api/games)"
