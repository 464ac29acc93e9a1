#!/usr/bin/env bash
# Writes the given files as the C++ source behind page.h.
set -euo pipefail
echo '#include "tools/web/page.h"'
echo 'namespace crownhead::web {'
echo 'constexpr PageFile kFiles[] = {'
for file in "$@"; do
  echo "{\"${file##*/}\", {"
  od -An -v -tx1 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo ", $(wc -c <"$file")}},"
done
echo '};'
echo 'std::span<const PageFile> PageFiles() { return kFiles; }'
echo '}'
