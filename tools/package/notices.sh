#!/usr/bin/env bash
# Prints the licences of the libraries that are linked into a platform's program, as they came with
# those libraries.
#
#   notices.sh linux|arm|windows|web LIBRARIES_PREFIX ICU_PREFIX PORTS_FOLDER
set -euo pipefail
platform=$1 prefix=$2 icu=$3 ports=$4

notice() {
  printf '\n\n==== %s ====\n\n' "$1"
  cat "${@:2}"
}

# From its conda package, or else from Debian's. Any other system's libraries are its own business.
installed() {
  local file
  for file in "${4:-$prefix}/licences/$2" "$prefix/share/doc/$3/copyright"; do
    [[ -e $file ]] && notice "$1" "$file" && return
  done
  [[ ! -e $prefix/conda-meta ]] || { echo "there is no licence for $1" >&2 && exit 1; }
  notice "$1" <<<"See the system's package."
}

echo "Crownhead includes parts of these libraries, whose licences follow."
if [[ $platform == linux ]]; then
  installed Abseil libabseil-static libabsl-dev
  installed ICU icu libicu-dev "$icu"
  installed Zstandard zstd-static libzstd-dev
else
  notice Abseil "$ports/sources/abseil/LICENSE"
  notice ICU "$ports/sources/icu/LICENSE"
  notice Zstandard "$ports/sources/libzstd/LICENSE"
fi
installed "JSON for Modern C++" nlohmann_json nlohmann-json3-dev

if [[ $platform == web ]]; then
  emscripten=$ports/web/emscripten
  notice Emscripten "$emscripten/LICENSE"
  notice musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
  notice "LLVM's libc++, libc++abi and compiler-rt" "$emscripten/system/lib/libcxx/LICENSE.TXT"
  exit
fi

installed CLI11 cli11 libcli11-dev
installed cpp-httplib cpp-httplib libcpp-httplib-dev
installed "Eigen, unchanged, whose source is at https://eigen.tuxfamily.org" eigen libeigen3-dev
if [[ $platform == windows ]]; then
  notice "MinGW-w64 and winpthreads" "$ports"/windows/sysroot/../../licences/mingw-w64-*-{crt,winpthreads}-git
else
  installed Boost libboost-headers libboost-dev
fi
notice "GCC's libstdc++ and libgcc" <<EOF
They are under version 3 of the GNU General Public License with the GCC Runtime Library Exception,
which puts no terms on a program that is built with them.
EOF
