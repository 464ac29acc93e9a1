#!/usr/bin/env bash
# What the package holds works where it is unpacked.
set -euo pipefail
prefix="$TEST_TMPDIR/a prefix"
mkdir "$prefix"
tar -xzf "$1" -C "$prefix" --strip-components=1
"$2" "$prefix/bin/crownhead"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

page=$(gzip -dc "$prefix/share/man/man1/crownhead.1.gz")
for line in '.SS "crownhead review [FILE]"' '\fB\-\-depth\fR \fIN\fR' '.B super\-partners' \
  'crownhead analyze \-\-position \(aqW:WK23,K27:B12,K28\(aq \-\-explain'; do
  grep -qxF "$line" <<<"$page" || fail "the man page lacks $line"
done
grep -q '^#compdef crownhead' "$prefix/share/zsh/site-functions/_crownhead" || fail "zsh has no script"

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/crownhead"
cd "$TEST_TMPDIR"
touch 'old game.pdn'

# The first argument is what bash should offer for the rest.
offers() {
  COMP_WORDS=("$prefix/bin/crownhead" "${@:2}")
  COMP_CWORD=$(($# - 1))
  set +e
  _crownhead
  set -e
  [[ ${COMPREPLY[*]} == "$1" ]] || fail "${COMP_WORDS[*]} offers '${COMPREPLY[*]}', not '$1'"
}
offers 'play problems practice perft' p
offers '--human' --hu
offers '--depth --divide' perft --d
offers 'super super-partners' analyze --game su
offers 'flying' moves --game = f
offers 'all lines orthogonal' --adjacent ''
offers '' analyze --depth ''
offers 'off' analyze --tablebases o
offers 'old game.pdn' review --json o
offers 'verify' tablebase v
