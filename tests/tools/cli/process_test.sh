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

# The rest of the line is a command that must end with this status and this message.
ends() {
  local status=0
  "${@:3}" 2>"$out" || status=$?
  [[ $status == "$1" && $(<"$out") == *"$2"* ]] || fail "${*:3} ended with $status"
}

for command in moves 'analyze --infinite' 'play --human none' 'serve --port 0'; do
  read -ra words <<<"$command"
  ends 1 'cannot write the output: No space left on device' "$crownhead" "${words[@]}" >/dev/full
done

into_closed_pipe() {
  "$@" | true
}
ends 141 '' into_closed_pipe env --default-signal=PIPE "$crownhead" analyze --infinite
ends 1 '' into_closed_pipe env --ignore-signal=PIPE "$crownhead" analyze --infinite

ends 0 '' "$crownhead" play </dev/null >/dev/null
ends 0 '' "$crownhead" hub </dev/null
ends 1 'not enough memory for a hash table' "$crownhead" analyze --hash 100000GB

# Ctrl-C at the prompt, once that has appeared.
mkfifo "$TEST_TMPDIR"/{keys,screen}
env --default-signal=INT "$crownhead" play <>"$TEST_TMPDIR/keys" >"$TEST_TMPDIR/screen" 2>"$out" &
exec 3<"$TEST_TMPDIR/screen"
read -r -u 3
kill -INT $!
wait $! && fail "Ctrl-C was no error"
grep -q '^crownhead: interrupted' "$out" || fail "Ctrl-C got no message"

# Each answer comes before the next question is asked.
coproc moves { "$crownhead" moves --positions - --json; }
for position in B:W21:B1 W:W22:B2; do
  echo "$position" >&"${moves[1]}"
  read -r answer <&"${moves[0]}"
  [[ $answer == *"$position"* ]] || fail "wrong answer to $position: $answer"
done
