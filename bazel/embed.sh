#!/usr/bin/env bash
# Writes C++ that defines a function which returns the given files.
#
#   embed.sh HEADER FUNCTION FILE...
set -euo pipefail
echo "#include \"$1\""
echo "std::span<const crownhead::EmbeddedFile> $2() {"
echo 'static constexpr EmbeddedFile kFiles[] = {'
for file in "${@:3}"; do
  echo "{\"${file##*/}\", {"
  od -An -v -tx1 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo ", $(wc -c <"$file")}},"
done
echo '};'
echo 'return kFiles;'
echo '}'
