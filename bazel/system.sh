# shellcheck shell=bash
# The part of ./bazelw that builds with the system's own Bazel, compiler and libraries.

can_use_system() {
  grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

install_system_packages() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in bazel-bootstrap g++ libabsl-dev libbenchmark-dev libboost-dev libcli11-dev \
    libcpp-httplib-dev libeigen3-dev libgmock-dev libgtest-dev libicu-dev libzstd-dev \
    nlohmann-json3-dev; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} == 0)) && return

  echo "crownhead: installing these system packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  { command -v "${as_root[0]}" >/dev/null && "${as_root[@]}" apt-get update -q &&
    "${as_root[@]}" apt-get install -qy --no-install-recommends "${missing[@]}"; } </dev/null >&2 ||
    fail "could not install them. As root, run 'apt-get install ${missing[*]}'. Or install" \
      "micromamba, mamba or conda, which need no root."
}

# Prints a folder of links that stands in for the checkout.
stand_in() {
  local folder entry link
  folder=${cache:?}/checkout-$(cksum <<<"${root:?}" | cut -d' ' -f1)
  mkdir -p "$folder" || return
  for entry in "$root"/{.bazelrc,.bazelignore,.build} "$root"/*; do
    link=$folder/${entry##*/}
    [[ ${entry##*/} == bazel-* || -L $link ]] || ln -sfn "$entry" "$link" || return
  done
  echo "$folder"
}

use_system() {
  if can_use_system; then
    install_system_packages
    bazel+=(/usr/bin/bazel)
  else
    command -v bazel >/dev/null || fail "there is no bazel on the PATH"
    bazel+=(bazel)
  fi
  local compiler=${CC:-gcc} version
  version=$("$compiler" -dumpversion) || fail "there is no compiler '$compiler'; name one in CC"
  ((${version%%.*} >= 12)) ||
    fail "$compiler $version is too old. Install g++ 12 or later and name it, as in CC=gcc-12, or" \
      "install micromamba, mamba or conda."

  # Older versions of Bazel refuse a workspace with a space in its path.
  if [[ $root == *' '* ]]; then
    # shellcheck disable=SC2034  # ./bazelw reads it.
    workspace=$(stand_in)
    settings+=("build '--symlink_prefix=$root/bazel-'")
  fi
  bazel+=(--output_user_root="$cache/system")
  settings+=("common '--override_repository=rules_java=$root/bazel/stubs/rules_java'"
    "common '--override_repository=remote_coverage_tools=$root/bazel/stubs/coverage'")
}
