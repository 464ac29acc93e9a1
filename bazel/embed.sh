#!/usr/bin/env bash
# Writes C++ that defines a function which returns the given files.
#
#   embed.sh HEADER FUNCTION FOLDER FILE...   Each file is named by its path in the folder.
set -euo pipefail
echo "#include \"$1\""
echo "std::span<const crownhead::EmbeddedFile> $2() {"
echo 'static constexpr EmbeddedFile kFiles[] = {'
for file in "${@:4}"; do
  echo "{\"${file#*"$3"/}\", {"
  od -An -v -tx1 "$file" | sed 's/ /\\x/g; s/.*/"&"/'
  echo ", $(wc -c <"$file")}},"
done
echo '};'
echo 'return kFiles;'
echo '}'
