#!/usr/bin/env bash
# Both ends of the Hub protocol, between real processes.
set -euo pipefail
crownhead=$(readlink -f "$1")

# Runs a short match against a command, and looks for some text in what it says.
expect() {
  local wanted=$1 command=$2 said
  shift 2
  said=$("$crownhead" match --second-hub "$command" --depth 3 --hash 1 --games 2 --seed 1 "$@" 2>&1) || true
  [[ $said == *"$wanted"* ]] && return
  echo "expected '$wanted' from '$command', but got: $said" && exit 1
}

# An engine that starts well, and then does something else in place of searching.
faulty() {
  echo "while read -r line; do case \$line in hub) echo wait;; init) echo ready;; go*) $1;; esac; done"
}

expect '"forfeits":0}}' "'$crownhead' hub" --json
expect '"forfeits":0}}' "'$crownhead' hub" --json --game flying
expect 'forfeits: it has exited' "$(faulty exit)"
expect 'with 2 forfeits' "$(faulty 'echo done move=1-32')"
expect 'did not answer in time' "$(faulty 'sleep 1000')" --patience 100ms
expect 'did not start' 'exit 1'
