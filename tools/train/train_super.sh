#!/usr/bin/env bash
# Trains a Super Checkers network from nothing, and prints the path of its weights. Run again with
# the same folder, it goes on where it stopped.
#
#   tools/train/train_super.sh super|super-partners FOLDER
set -euo pipefail
game=${1:?name the game: super or super-partners}
folder=${2:?name a folder to work in}
crownhead=${CROWNHEAD:-$(dirname "$(readlink -f "$0")")/../../run}

# A generation a line: games, their limit, and the horizon of the fit. Early networks know too little
# to be worth a search, or to be trusted over the result.
schedule="\
2000 --depth=1 1000
2000 --depth=1 100
2000 --depth=1 60
2000 --depth=1 60
2000 --nodes=100 50
2000 --nodes=100 50
2000 --nodes=200 40
2000 --nodes=200 40
2000 --nodes=300 40
2000 --nodes=300 40"

mkdir -p "$folder"
weights=blank
logs=()
generation=0
while read -r games limit horizon; do
  generation=$((generation + 1))
  logs+=("$folder/$game-$generation.log")
  ((${#logs[@]} > 3)) && logs=("${logs[@]:1}")
  next=$folder/$game-$generation.weights
  if [[ ! -e $next ]]; then
    echo "Generation $generation"
    common=(--game "$game" --weights "$weights" --seed "$generation")
    "$crownhead" selfplay "${common[@]}" --games "$games" "$limit" --log "${logs[-1]}"
    cat "${logs[@]}" | "$crownhead" fit "${common[@]}" --horizon "$horizon" --log /dev/stdin --out "$next"
  fi >&2
  weights=$next
done <<<"$schedule"
echo "$weights"
