# shellcheck shell=bash
# The part of ./bazelw that installs what it takes to build for another platform, when
# --config=windows, arm or web first asks for it. It needs no root.

# The folder that holds them all. bazel/ports/BUILD reads the compilers in it.
ports_folder() {
  echo "${cache:?}/ports-$(cat "${root:?}"/bazel/{ports.sh,precompile.sh,precompiled.h,env-*.yml} | cksum | cut -d' ' -f1)"
}

# Runs a function that fills a folder, unless it has done so before.
fill_once() {
  mkdir -p "${2%/*}"
  (
    flock 8
    [[ -e $2/.complete ]] && exit
    echo "crownhead: installing $2" >&2
    rm -rf "$2" && mkdir "$2" && cd "$2" || exit
    "$1" </dev/null >&2
    touch .complete
  ) 8>"$2.lock"
}

# Writes a script that runs a command, with its own arguments after these.
write_command() {
  mkdir -p "$(dirname "$1")"
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$1"
  chmod +x "$1"
}

# conda-forge has no archives of these libraries for other platforms, so they are built from
# Debian's copies of their sources. apt keeps its lists here, and leaves the system's alone.
fill_sources() {
  command -v apt-get >/dev/null || fail "building for another platform needs Debian's apt-get"
  mkdir -p apt/lists/partial
  # shellcheck disable=SC2016  # These are apt's own variables.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) main' | sort -u |
    sed -E '/-(security|updates|backports) /d; s/.*/deb &\ndeb-src &/' >apt/sources.list
  local name apt=(apt-get -q -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o APT::Sandbox::User=root)
  "${apt[@]}" update
  (cd apt && "${apt[@]}" source --download-only --only-source abseil icu libzstd &&
    "${apt[@]}" download icu-devtools '?name(^libicu[0-9]+$)?architecture(amd64)') ||
    fail "could not get the sources of Abseil, ICU and zstd"
  for name in abseil icu libzstd; do
    mkdir $name && tar -xf apt/"$name"_*.orig.tar.?z -C $name --strip-components=1
  done
  # Bazel would take their folders for packages.
  find . -name 'BUILD*' -delete
  for name in apt/*.deb; do dpkg-deb --extract "$name" apt/tools; done
  PATH=$PWD/apt/tools/usr/bin:$PWD/apt/tools/usr/sbin:$PATH \
    LD_LIBRARY_PATH=$PWD/apt/tools/usr/lib/x86_64-linux-gnu keep_code_pages
  rm -r apt
}

# Windows has no iconv, so there ICU converts too. Of its 30 MB of data, that takes the names of the
# encodings, the single-byte ones, and Windows' own for Chinese, Japanese and Korean.
keep_code_pages() (
  local all
  all=$(echo "$PWD"/icu/source/data/in/icudt*l.dat)
  mkdir code_pages && cd code_pages || exit
  icupkg -l "$all" | grep -E '\.cnv$|^cnvalias' >all.txt
  icupkg -x all.txt --ignore-deps "$all"
  find . -name cnvalias.icu -o -size -9k -name '*.cnv' -o -name 'windows-9*' -o -name 'ibm-943_P15A*' |
    cut -c3- | sort >kept.txt
  icupkg -a kept.txt --ignore-deps new "${all##*/}"
  genccode -f code_pages "${all##*/}"
  # ICU looks for the name without the letter of the byte order.
  sed -i 's/l_dat=/_dat=/' code_pages.c
)

# Gives Bazel the compiler that the arguments run, as ./cc, with the libraries' headers in reach.
write_compiler() {
  mkdir include
  ln -s "$CROWNHEAD_PORTS/sources/abseil/absl" "$CROWNHEAD_PREFIX"/include/{boost,nlohmann} include
  write_command bin/clang "$@" -Qunused-arguments -isystem "$PWD/include"
  write_command cc "$(precompiling_clang "$PWD")"
}

# The pinned clang, for the given target, with GCC's libraries from the given environment.
write_clang() {
  local prefix gcc
  prefix=$(environment "$1")
  gcc=$(echo "$prefix/lib/gcc/$2"/*)
  write_compiler "$CROWNHEAD_PREFIX/bin/clang" --no-default-config --target="$2" -fuse-ld=lld \
    --sysroot="$prefix/$2/sysroot$3" -B"$gcc" -L"$gcc" -L"$prefix/$2/lib" \
    -stdlib++-isystem "$gcc/include/c++" -stdlib++-isystem "$gcc/include/c++/$2"
  ln -s "$CROWNHEAD_PREFIX/bin/llvm-ar" ar
  ln -s "$prefix/$2/sysroot" sysroot
}

fill_windows() { write_clang windows x86_64-w64-mingw32 /usr; }
fill_arm() { write_clang arm aarch64-conda-linux-gnu ""; }

fill_web() {
  local prefix settings
  prefix=$(environment wasm)
  settings=(env PATH="$prefix/bin:/usr/bin:/bin" EM_CACHE="$PWD/cache" EMCC_SKIP_SANITY_CHECK=1
    EM_BINARYEN_ROOT="$(environment binaryen)")
  "${settings[@]}" embuilder build sysroot
  write_compiler "${settings[@]}" emcc
  ln -s "$prefix/bin/llvm-ar" ar
  ln -s "$prefix"/lib/emscripten* emscripten
}

use_ports() {
  CROWNHEAD_PORTS=$(ports_folder)
  CROWNHEAD_PORT_PREFIXES=$(prefix_of arm):$(prefix_of wasm):$(prefix_of windows)
  export CROWNHEAD_PORTS CROWNHEAD_PORT_PREFIXES
  local word
  for word; do
    [[ $word =~ ^--config=(windows|arm|web)$ ]] || continue
    fill_once fill_sources "$CROWNHEAD_PORTS/sources"
    fill_once "fill_${word#*=}" "$CROWNHEAD_PORTS/${word#*=}"
    settings+=("build '--sandbox_writable_path=$CROWNHEAD_PORTS'")
  done
}
