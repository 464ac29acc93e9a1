#!/usr/bin/env bash
# Builds and runs the workspace that docs/library.md shows, from the page's own text, and then each
# release's, unchanged.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
mkdir "$scratch/example"
ln -s "$root" "$scratch/crownhead"
cd "$scratch/example"
trap '../crownhead/bazelw -C . clean --expunge; rm -rf "$scratch"' EXIT

for page in "$root/docs/library.md" "$root"/tests/compat/*/library_example.md; do
  # A file is a line with just its name, and then a block of code.
  awk '/^`[^` ]+`$/ { file = substr($0, 2, length($0) - 2) }
       /^```/ { inside = !inside; next }
       inside { print > file }' "$page"
  [[ $(../crownhead/bazelw -C . run //:best_move) == "Best move: 15x22" ]]
done

# Only from outside does it show whether a label is still public.
mkdir labels
echo "cc_library(name = 'labels', deps = [$(sed -n 's|"//|"@crownhead//|p' "$root"/tests/compat/*/labels.bzl | sort -u)])" >labels/BUILD
../crownhead/bazelw -C . build --nobuild //labels
