#!/usr/bin/env bash
# Installs the release build by ./install and from the .deb, and tries both.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

./install "$scratch/a prefix"
tests/tools/package/smoke.sh "$scratch/a prefix/bin/crownhead"

./bazelw build --config=release --symlink_prefix=.build/bazel- //tools/package:deb
deb=.build/bazel-bin/tools/package/crownhead.deb
dpkg-deb --extract $deb "$scratch/root"
tests/tools/package/smoke.sh "$scratch/root/usr/bin/crownhead"
needs=$(dpkg-deb --field $deb Depends)
echo "The package needs $needs."
[[ $needs == libc6* && $needs != *,* ]]
