#!/usr/bin/env bash
# Trains a game's network, and prints the path of its weights. Run again with the same
# folder, it goes on where it stopped. docs/training.md explains the columns of a schedule.
#
#   tools/train/train.sh GAME FOLDER [SCHEDULE]
set -euo pipefail
game=${1:?name the game}
folder=${2:?name a folder to work in}
here=$(dirname "$(readlink -f "$0")")
file=${3:-$here/schedules/$game.txt}
schedule=$(grep '^[0-9]' "$file")
start=$(sed -n 's/^start //p' "$file")

mkdir -p "$folder"
crownhead=${CROWNHEAD:-$folder/crownhead}
if [[ ! -x $crownhead ]]; then
  "$here/../../bazelw" build --config=native --symlink_prefix=.build/bazel- //tools/cli:crownhead
  install "$here/../../.build/bazel-bin/tools/cli/crownhead" "$crownhead"
fi

best=${start:-blank}
generation=0
while read -r games limit epochs horizon oldest gate distances pieces; do
  generation=$((generation + 1))
  stem=$folder/$game-$generation
  if [[ ! -e $stem.weights ]]; then
    echo "Generation $generation"
    common=(--game "$game" --weights "$best" --seed "$generation")
    tables=()
    if [[ $distances ]]; then
      tables=(--tablebases "$folder/tables")
      "$crownhead" tablebase build --game "$game" "${tables[@]}" --pieces "${pieces:-6}" \
        --distances "$distances"
    fi
    "$crownhead" selfplay "${common[@]}" "${tables[@]}" --games "$games" "$limit" --log "$stem.log"
    for ((each = oldest; each <= generation; each++)); do cat "$folder/$game-$each.log"; done |
      "$crownhead" fit "${common[@]}" --epochs "$epochs" --horizon "$horizon" --log /dev/stdin \
        --out "$stem.weights"
  fi >&2

  if [[ $gate ]]; then
    rival=weights=$best
    [[ $best == blank ]] && rival=eval=handwritten
    result=$("$crownhead" match --game "$game" --first "weights=$stem.weights" --second "$rival" \
      --nodes 2000 --games "$gate" --openings unbalanced --adjudicate --tablebases off --hash 1 \
      --seed "$generation" --log "$stem.match")
    echo "$result" >&2
    grep -q '^Elo: *+' <<<"$result" || continue
  fi
  best=$stem.weights
done <<<"$schedule"
if [[ $best == "${start:-blank}" ]]; then
  echo "No network beat ${start:-the hand-written evaluation}." >&2
  exit 1
fi
echo "$best"
