#!/usr/bin/env bash
# Builds and runs the workspace that docs/library.md shows, from the page's own text.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
mkdir "$scratch/example"
ln -s "$root" "$scratch/crownhead"
cd "$scratch/example"
trap '../crownhead/bazelw -C . clean --expunge; rm -rf "$scratch"' EXIT

# A file is a line with just its name, and then a block of code.
awk '/^`[^` ]+`$/ { file = substr($0, 2, length($0) - 2) }
     /^```/ { inside = !inside; next }
     inside { print > file }' "$root/docs/library.md"
[[ $(../crownhead/bazelw -C . run //:best_move) == "Best move: 15x22" ]]
