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
schedule=$(grep -E '^([0-9]|fine-tune$)' "$file")
start=$(sed -n 's/^start //p' "$file")
[[ $start == */* ]] && start=$here/../../$start

mkdir -p "$folder"
crownhead=${CROWNHEAD:-$folder/crownhead}
if [[ ! -x $crownhead ]]; then
  "$here/../../bazelw" build --config=native --symlink_prefix=.build/bazel- //tools/cli:crownhead
  install "$here/../../.build/bazel-bin/tools/cli/crownhead" "$crownhead"
fi

# Whether the generation's network beats the one that has these settings, in a match of so many games.
beats() {
  local result terms=(--nodes 2000 --openings unbalanced --adjudicate)
  [[ $game == super* ]] && terms=(--nodes 200)
  result=$("$crownhead" match --game "$game" --first "weights=$stem.weights" --second "$1" \
    "${terms[@]}" --games "$2" --tablebases off --hash 1 --seed "$generation" --log "$stem.$3")
  echo "$result" >&2
  grep -q '^Elo: *+[^0]' <<<"$result"
}

settings() { if [[ $1 == blank ]]; then echo eval=handwritten; else echo "weights=$1"; fi; }

best=${start:-blank}
kept=("$best")
generation=0
manner=()
while read -r games limit epochs horizon oldest gate distances pieces; do
  [[ $games == fine-tune ]] && manner=(--fine-tune) && continue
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
        "${manner[@]}" --out "$stem.weights"
  fi >&2

  if [[ $gate ]]; then
    beats "$(settings "$best")" "$gate" match || continue
    # A network may learn to beat just its parent, so it also meets an older one and the first.
    if ((${#kept[@]} > 2)); then
      beats "$(settings "${kept[(${#kept[@]} - 1) / 2]}")" $((gate / 2)) older || continue
      beats "$(settings "${kept[0]}")" $((gate / 2)) first || continue
    fi
  fi
  best=$stem.weights
  kept+=("$best")
done <<<"$schedule"
if [[ $best == "${start:-blank}" ]]; then
  echo "No network beat ${start:-the hand-written evaluation}." >&2
  exit 1
fi
echo "$best"
