# shellcheck shell=bash
# The part of ./bazelw that installs the pinned toolchain from conda-forge. It needs no root.

# The prefix of the environment that bazel/env-$1.yml describes.
prefix_of() {
  echo "${cache:?}/$1-$(cksum <"${root:?}/bazel/env-$1.yml" | cut -d' ' -f1)"
}

can_use_conda() {
  [[ $(uname -sm) == "Linux x86_64" ]] || return
  [[ -e $(prefix_of bazel)/.complete && -e $(prefix_of cc)/.complete &&
    -e $(prefix_of text)/.complete ]] ||
    [[ -n $(command -v micromamba mamba conda) ]]
}

# The three programs differ in how they read a file's channels, so they get the packages as words.
create_environment() {
  local spec=$1 prefix=$2 packages create=()
  mapfile -t packages < <(awk '$1 == "-" { print $2 }' "$spec")
  if command -v micromamba >/dev/null; then
    create=(micromamba create -r "$cache/packages")
  elif command -v mamba >/dev/null; then
    create=(mamba create)
  elif command -v conda >/dev/null; then
    create=(conda create)
  else
    fail "these tools come from conda-forge: install micromamba, mamba or conda, then try again"
  fi
  # Told to be quiet, mamba would not even say why it failed.
  "${create[@]}" -y -p "$prefix" --override-channels -c conda-forge "${packages[@]}"
}

# Packages keep their licences outside the prefix, in a cache that may be cleaned.
keep_licences() {
  local record package
  mkdir "$1/licences"
  for record in "$1"/conda-meta/*.json; do
    package=$(sed -n 's/.*"extracted_package_dir": *"\([^"]*\)".*/\1/p' "$record")
    record=${record##*/}
    find "$package/info" -type f \( -path '*/info/licenses/*' -o -path '*/info/LICENSE*' \) -print0 |
      LC_ALL=C sort -z | xargs -0r cat >"$1/licences/${record%-*-*}"
  done
  find "$1/licences" -type f -empty -delete
}

# Prints an environment's prefix, installing it if need be.
environment() {
  local spec=$root/bazel/env-$1.yml prefix
  prefix=$(prefix_of "$1")
  if [[ ! -e $prefix/.complete ]]; then
    mkdir -p "$cache" || return
    (
      flock 9
      [[ -e $prefix/.complete ]] && exit
      echo "crownhead: installing build tools in $prefix" >&2
      rm -rf "$prefix"
      create_environment "$spec" "$prefix" </dev/null >&2 || fail "could not install $spec"
      keep_licences "$prefix"
      touch "$prefix/.complete"
    ) 9>"$cache/install.lock" || return
  fi
  echo "$prefix"
}

# Prints the path of a clang that uses precompiled headers, for the toolchain in the given prefix.
precompiling_clang() {
  local folder
  folder=$1-$(cat "$root"/bazel/precompile{.sh,d.h} | cksum | cut -d' ' -f1)
  (
    flock 9
    [[ -x $folder/clang ]] && exit
    mkdir -p "$folder/include" && ln -sfn "$1/bin" "$folder/bin" &&
      cp "$root/bazel/precompiled.h" "$folder/include" &&
      install "$root/bazel/precompile.sh" "$folder/clang"
  ) 9>"$folder.lock" && echo "$folder/clang"
}

use_conda() {
  [[ $(uname -sm) == "Linux x86_64" ]] || fail "the pinned toolchain is for Linux on x86-64"
  local tools cc text clang path
  tools=$(environment bazel)
  cc=$(environment cc)
  text=$(environment text)
  clang=$(precompiling_clang "$cc")
  path=$cc/bin:$tools/bin:/usr/bin:/bin
  # The browser tests call ./run, which may need the caller's package manager.
  [[ ${1:-} == exec && ${2:-} == npm ]] && path=$(environment web)/bin:$PATH
  export CROWNHEAD_PREFIX=$cc CROWNHEAD_ICU_PREFIX=$text CC=$clang PATH=$path

  # conda's bin/bazel splits arguments at spaces, so call the real one. Its helpers find their
  # libraries only from the output root that the package ships.
  bazel+=("$tools/bin/bazel-real" --output_user_root="$tools/share/bazel"
    --server_javabase="$tools/lib/jvm")
  settings+=("common '--override_repository=rules_java_builtin=$root/bazel/stubs/rules_java'")
  settings+=("build '--sandbox_writable_path=${clang%/*}'")
  # conda's clang configuration adds an rpath into the toolchain, which a release must not carry.
  settings+=("build:release --linkopt=--no-default-config"
    "build:release '--linkopt=--sysroot=$cc/x86_64-conda-linux-gnu/sysroot'")
}
