#!/usr/bin/env bash
# Makes a package of the kind that its name ends in. The same program gives the same bytes.
#
#   pack.sh PROGRAM LICENCE NOTICES PACKAGE.tar.gz|PACKAGE.deb [NATIVE]
#
# NATIVE is the same program built for this machine, if PROGRAM is for another.
set -euo pipefail
program=$1 licence=$2 notices=$3 package=$4 native=${5:-$1}
version=$("$native" --version | cut -d' ' -f2)
export SOURCE_DATE_EPOCH=946684800
# Debian's format needs an address, and the project has none.
maintainer='The Crownhead project <nobody@crownhead.invalid>'
umask 022
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Writes its input to a file, making the folders.
put() {
  install -D -m 644 /dev/null "$1"
  cat >"$1"
}

# The second argument is the folder in which that system's zsh looks.
fill_prefix() {
  install -D -m 755 "$program" "$1/bin/crownhead"
  "$native" manual | gzip -9n | put "$1/share/man/man1/crownhead.1.gz"
  "$native" completion bash | put "$1/share/bash-completion/completions/crownhead"
  "$native" completion zsh | put "$1/share/zsh/$2/_crownhead"
  put "$1/share/doc/crownhead/copyright" <"$licence"
  put "$1/share/doc/crownhead/NOTICES.txt" <"$notices"
}

# libc alone, unless the program was built with the system's libraries.
dependencies() {
  echo "libc6 (>= $(grep -aoE 'GLIBC_2\.[0-9]+' "$program" | cut -d_ -f2 | sort -V | tail -1))"
  ldd "$program" | awk '$2 == "=>" { print "*/" $1 }' | xargs dpkg-query -S | cut -d: -f1 |
    sort -u | sed '/^libc6/d'
}

if [[ $package == *.deb ]]; then
  fill_prefix "$stage/root/usr" vendor-completions
  "${STRIP:-strip}" --remove-section=.comment "$stage/root/usr/bin/crownhead"
  gzip -9n <<EOF | put "$stage/root/usr/share/doc/crownhead/changelog.gz"
crownhead ($version) unstable; urgency=medium

  * Version $version. The project's history is in its repository.

 -- $maintainer  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
EOF
  # The section for games would move the program to /usr/games.
  put "$stage/root/DEBIAN/control" <<EOF
Package: crownhead
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$stage/root/usr" | cut -f1)
Depends: $(dependencies | paste -sd, | sed 's/,/, /g')
Section: misc
Priority: optional
Description: opponent and analysis engine for checkers and its relatives
 Plays and analyses checkers, checkers with flying kings, four-player Super
 Checkers and two kinds of tic-tac-toe, in a terminal or in a browser.
EOF
  dpkg-deb --root-owner-group -Zgzip --build "$stage/root" "$package" >/dev/null
else
  fill_prefix "$stage/crownhead-$version" site-functions
  tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
    -cf - "crownhead-$version" | gzip -n >"$package"
fi
