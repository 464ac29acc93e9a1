#!/usr/bin/env bash
# Plays fast games of every kind under the sanitizers, on every core. One in ten is under TSan, and
# the rest under ASan with UBSan, which also reports leaks.
#
#   tests/soak/soak.sh [GAMES [FIRST_SEED]]
set -euo pipefail
games=${1:-10000}
seed=${2:-0}
root=$(dirname "$(readlink -f "$0")")/../..
batch=200

for run in "asan $((games - games / 10))" "tsan $((games / 10))"; do
  read -r config left <<<"$run"
  "$root/bazelw" build --config="$config" --symlink_prefix=.build/bazel- //tests/soak:soak_main
  program=$(readlink -f "$root/.build/bazel-bin/tests/soak/soak_main")
  echo "$left games under $config"
  for ((done = 0; done < left; done += batch)); do
    echo $((seed + done)) $((left - done < batch ? left - done : batch))
  done | xargs -r -n 2 -P "$(nproc)" "$program"
  seed=$((seed + left))
done
echo "$games games went well."
