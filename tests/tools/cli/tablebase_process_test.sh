#!/usr/bin/env bash
# However tables are built, and whatever gets in the way, the files are the same.
set -euo pipefail
crownhead=$(readlink -f "$1")
cd "$TEST_TMPDIR"

build() {
  "$crownhead" tablebase build --pieces 4 --distances 3 --tablebases "$1"
}

build plain

folder="Ann's \$1 #tables: make"
"$crownhead" tablebase plan --pieces 4 --distances 3 --tablebases "$folder" >Makefile
make -j2 >/dev/null
diff -r plain "$folder"
make -q

build shared &
build shared
wait $!
diff -r plain shared

# A limit on the size of files stands for a full disk.
if (ulimit -f 20 && build interrupted) 2>errors; then
  echo "a full disk went unnoticed" && exit 1
fi
grep -q "cannot write" errors
timeout -s KILL 0.2 "$crownhead" tablebase build --pieces 4 --distances 3 --tablebases interrupted || true
find interrupted -name '*.part' -exec touch -d yesterday {} +
build interrupted
diff -r plain interrupted
