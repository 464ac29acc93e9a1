#!/usr/bin/env bash
# What only a real process shows: signals, pipes and terminals.
set -euo pipefail
crownhead=$1
out=$TEST_TMPDIR/out

fail() {
  echo "FAILED: $*" >&2
  cat "$out" >&2
  exit 1
}

# Runs a command, and interrupts it once it has begun to watch for Ctrl-C with a second thread.
interrupt() {
  "$crownhead" "$@" >"$out" &
  local pid=$! threads=()
  while ((${#threads[@]} < 3)); do
    sleep 0.05
    kill -0 "$pid" || fail "$1 ended by itself"
    threads=("/proc/$pid/task"/*)
  done
  kill -INT "$pid"
  wait "$pid" || fail "$1 exited with $? after Ctrl-C"
}

interrupt analyze --infinite --threads 3
grep -q '^Best move: ' "$out" || fail "Ctrl-C gave no result"

interrupt analyze --infinite --threads 3 --json
[[ $(grep -c '"best_move":"' "$out") == 1 ]] || fail "Ctrl-C gave no JSON"

interrupt match --games 100000 --concurrency 2
grep -q '^Elo: ' "$out" || fail "Ctrl-C gave no standings"

"$crownhead" moves >"$out"
! grep -q $'\033' "$out" || fail "a pipe got colour"

! "$crownhead" moves >/dev/full 2>"$out" || fail "a full disk was no error"
grep -q 'cannot write' "$out" || fail "a full disk got no message"

# Each answer comes before the next question is asked.
coproc moves { "$crownhead" moves --positions - --json; }
for position in B:W21:B1 W:W22:B2; do
  echo "$position" >&"${moves[1]}"
  read -r answer <&"${moves[0]}"
  [[ $answer == *"$position"* ]] || fail "wrong answer to $position: $answer"
done
