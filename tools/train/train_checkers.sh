#!/usr/bin/env bash
# Trains a checkers network from nothing, and prints the path of its weights. Run again with the same
# folder, it goes on where it stopped.
#
#   tools/train/train_checkers.sh checkers|flying FOLDER
set -euo pipefail
game=${1:?name the game: checkers or flying}
folder=${2:?name a folder to work in}
root=$(dirname "$(readlink -f "$0")")/../..

# A generation a line: its games, the nodes of a move, the passes of the fit, and the first
# generation whose games the fit reads.
schedule="\
100000 300 6 1
100000 300 4 1
200000 400 4 2"
distances=5
if [[ $game == checkers ]]; then
  schedule+=$'\n300000 500 4 2\n400000 700 5 3'
  # Distances teach the way to win, which with slow kings is long.
  distances=6
fi

mkdir -p "$folder"
crownhead=${CROWNHEAD:-$folder/crownhead}
if [[ ! -x $crownhead ]]; then
  "$root/bazelw" build --config=native --symlink_prefix=.build/bazel- //tools/cli:crownhead
  install "$root/.build/bazel-bin/tools/cli/crownhead" "$crownhead"
fi
tables=(--tablebases "$folder/tables")
"$crownhead" tablebase build --game "$game" "${tables[@]}" --pieces 6 --distances "$distances" >&2

best=blank
generation=0
while read -r games nodes epochs oldest; do
  generation=$((generation + 1))
  stem=$folder/$game-$generation
  if [[ ! -e $stem.weights ]]; then
    echo "Generation $generation"
    common=(--game "$game" --weights "$best" --seed "$generation")
    "$crownhead" selfplay "${common[@]}" "${tables[@]}" --games "$games" --nodes "$nodes" --log "$stem.log"
    for ((each = oldest; each <= generation; each++)); do cat "$folder/$game-$each.log"; done |
      "$crownhead" fit "${common[@]}" --epochs "$epochs" --log /dev/stdin --out "$stem.weights"
  fi >&2

  # The new network takes over only if it wins a match.
  rival=weights=$best
  [[ $best == blank ]] && rival=eval=handwritten
  result=$("$crownhead" match --game "$game" --first "weights=$stem.weights" --second "$rival" \
    --nodes 2000 --games 1000 --openings unbalanced --adjudicate --tablebases off --hash 1 \
    --seed "$generation" --log "$stem.match")
  echo "$result" >&2
  if grep -q '^Elo: *+' <<<"$result"; then best=$stem.weights; fi
done <<<"$schedule"
if [[ $best == blank ]]; then
  echo "No network beat the hand-written evaluation." >&2
  exit 1
fi
echo "$best"
