#!/usr/bin/env bash
# Stands in for clang, and gives it precompiled.h ready parsed: reading the libraries' headers is most
# of the cost of a file. bazel/conda.sh puts this script in a folder with that header and a link to
# the toolchain. The folder's name changes with all three, so what is kept there is never stale.
#
#   clang ARGS...
#   clang --tidy TIDY_ARGS... -- ARGS...
set -euo pipefail
here=${0%/*}
bin=$(readlink "$here/bin")
flags=()
if [[ ${1:-} == --tidy ]]; then
  command=("$bin/clang-tidy" "${@:2}")
  # Several checks walk through all that a file includes, only to report nothing in the libraries.
  flags+=(-Xclang -skip-function-bodies)
else
  # Bazel allows headers from the folders that the compiler says it searches. It also rebuilds
  # everything when a file appears in one, so the precompiled headers stay outside.
  command=("$bin/clang" -isystem "$here/include" "$@")
fi

# A precompiled header serves only the flags that it was made with.
level=-O0 source=''
for word; do
  case $word in
    -frandom-seed=* | -fmodule* | -fsyntax-only) ;;
    -O*) level=$word ;;
    -std=* | -f* | -m* | -D_* | -U_* | -DNDEBUG) flags+=("$word") ;;
    *com_google_googletest/include) flags+=(-DPRECOMPILE_FOR_TESTS) ;;
    /*) ;;  # Bazel's probes of the compiler.
    external/crownhead/*.cc) source=$word ;;
    external/*) ;;  # The libraries' own sources.
    *.cc) source=$word ;;
  esac
done
[[ $source ]] || exec "${command[@]}"

pch=$here/$(cksum <<<"$level ${flags[*]}" | cut -d' ' -f1).pch
[[ -e $pch ]] || (
  flock 9
  # clang gives its output that name only once it is whole.
  [[ -e $pch ]] || "$bin/clang" "$level" "${flags[@]}" -w -fpch-instantiate-templates \
    -Xclang -fno-pch-timestamp -c -x c++-header "$here/include/precompiled.h" -o "$pch"
) 9>"$pch.lock"
exec "${command[@]}" -include-pch "$pch"
