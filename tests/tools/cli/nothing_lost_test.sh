#!/usr/bin/env bash
# No ordinary action destroys a file, whichever command writes it.
set -euo pipefail
program=$(readlink -f "$1")
cd "$TEST_TMPDIR"
export HOME=$PWD/home XDG_DATA_HOME=

fail() {
  echo "FAILED, line ${BASH_LINENO[-2]}: $*" >&2
  exit 1
}
crownhead() { "$program" "$@"; }

# The rest of the line is a command that must fail with this message.
refused() {
  local status=0
  "${@:2}" 2>err || status=$?
  [[ $status == 1 && $(<err) == *"$1"* ]] || fail "${*:2} ended with $status: $(<err)"
}

play=(play --game tictactoe --human both)
crownhead "${play[@]}" --save game.pdn <<<b2 >/dev/null
crownhead bench --depth 2 --json >run.json
selfplay=(selfplay --game flying --games 3 --depth 1 --seed 1 --threads 1)
crownhead "${selfplay[@]}" --log games.log >/dev/null
fit=(fit --game flying --epochs 1 --seed 1)
crownhead "${fit[@]}" --log games.log --out net.weights >/dev/null
crownhead tablebase build --pieces 2 --tablebases tables &>/dev/null
table='checkers-1k-1k.dtm'

# Each writes the file that it is given.
plot() { crownhead bench --load run.json --plot "$1"; }
review() { crownhead review game.pdn --output "$1"; }
weights() { crownhead "${fit[@]}" --log games.log --out "$1"; }
games() { crownhead "${selfplay[@]}" --log "$1"; }
rounds() { crownhead match --depth 1 --games 4 --seed 1 --concurrency 1 --hash 1 --log "$1"; }
save() { crownhead "${play[@]}" --save "$1" <<<$'b2\na1'; }
resume() { crownhead play --resume "$1" <<<a1; }

for write in plot review weights games rounds resume; do
  rm -rf box && mkdir box
  if [[ $write == resume ]]; then cp game.pdn box/old; else : >box/old; fi
  cp box/old box/file
  ln -s file box/link
  chmod 444 box/file
  refused 'read-only' "$write" box/link >/dev/null
  cmp box/old box/file

  chmod 660 box/file
  "$write" box/link >/dev/null
  [[ -L box/link && $(stat -c %a box/file) == 660 ]] || fail "$write lost a link or a mode"
  ! cmp -s box/old box/file || fail "$write wrote nothing"

  cp box/old box/file
  ln box/file box/twin
  "$write" box/twin >/dev/null
  [[ box/twin -ef box/file ]] || fail "$write parted two hard links"
  ! cmp -s box/old box/file || fail "$write wrote nothing"
  [[ $(echo box/*) == 'box/file box/link box/old box/twin' ]] || fail "$write left" box/*
done

for write in plot review weights games rounds save; do
  rm -rf box && mkdir box
  ln -s new box/link
  "$write" box/link >/dev/null
  [[ -L box/link && -s box/new ]] || fail "$write replaced a link to a new file"

  mkfifo box/fifo
  wc -l <box/fifo >box/lines &
  "$write" box/fifo >/dev/null
  wait $!
  [[ -p box/fifo && $(<box/lines) == $(wc -l <box/new) ]] || fail "$write misused a FIFO"
done

echo earlier >stream
plot /dev/fd/3 3>>stream >/dev/null
[[ $(<stream) == earlier*'</svg>' ]] || fail "an open stream was replaced"

# A table that is damaged is built again.
mv "tables/$table" good.dtm
echo damaged >elsewhere
ln -s ../elsewhere "tables/$table"
chmod 400 elsewhere
refused 'read-only' crownhead tablebase build --pieces 2 --tablebases tables >/dev/null
chmod 600 elsewhere
crownhead tablebase build --pieces 2 --tablebases tables &>/dev/null
[[ -L tables/$table && $(stat -c %a elsewhere) == 600 ]] || fail "a table lost its link or mode"
cmp elsewhere good.dtm

# The first argument is an input of the command, whose last flag takes an output.
protects() {
  local name input=$1
  shift
  cp "$input" before
  ln -sf "$input" soft
  ln -Lf "$input" hard
  for name in "$input" "$PWD/tables/../$input" soft hard; do
    refused 'would overwrite its input' crownhead "$@" "$name" </dev/null
  done
  cmp before "$input"
}
echo B:W21:B1 >positions
protects run.json bench --load run.json --plot
protects run.json bench --depth 2 --compare run.json --plot
protects positions bench --depth 2 --positions positions --plot
protects net.weights bench --game flying --weights net.weights --plot
protects games.log "${fit[@]}" --log games.log --out
protects net.weights "${fit[@]}" --log games.log --weights net.weights --out
protects net.weights "${selfplay[@]}" --weights net.weights --log
protects net.weights match --game flying --seed 1 --first weights=net.weights --log
protects positions match --seed 1 --positions positions --log
protects game.pdn review game.pdn --output
protects "tables/$table" review game.pdn --tablebases tables --output
# shellcheck disable=SC2094  # That is the mistake to be caught.
{
  refused 'its input' crownhead bench --load - --plot run.json <run.json
  refused 'its input' crownhead "${fit[@]}" --log /dev/stdin --out games.log <games.log
  refused 'its input' crownhead convert game.pdn >>game.pdn
  refused 'its input' crownhead analyze - <game.pdn >>game.pdn
  refused 'its input' crownhead moves --positions positions >>positions
  refused 'its input' resume game.pdn >>game.pdn
  refused 'are the same file' plot both >both
  refused 'are the same file' weights /dev/stdout >both
  refused 'are the same file' games err
}
review /dev/stdout >both
grep -q 'Game 1' both || fail "a review did not reach standard output"

# The second player saves first. Then the first must not undo that.
mkfifo keys screen
cp game.pdn shared.pdn
crownhead play --resume shared.pdn --json <keys >screen 2>err &
exec 3>keys 4<screen
read -r -u 4
resume shared.pdn >/dev/null
echo c3 >&3
exec 3>&-
wait $!
grep -q "this game is saved as 'shared-2.pdn'" err || fail "no word of the new file: $(<err)"
grep -q 'b2 a1' shared.pdn || fail "the first save is lost"
grep -q 'b2 c3' shared-2.pdn || fail "the second save is lost"

crownhead play --resume - <game.pdn >/dev/null
[[ ! -e ./- ]] || fail "standard input was saved as a file"

# Each command waits for its input, with its output open.
mkfifo slow
for signal in TERM HUP PIPE; do
  for command in 'review slow --output' 'bench --positions slow --plot' 'fit --log slow --out'; do
    read -ra words <<<"$command"
    echo old >kept
    env --default-signal "$program" "${words[@]}" kept &
    exec 3>slow
    compgen -G 'kept.*.part' >/dev/null || fail "$command has no draft"
    kill -"$signal" $!
    status=0
    wait $! 2>/dev/null || status=$?
    exec 3>&-
    [[ $(kill -l "$status") == "$signal" ]] || fail "$command ended with $status on $signal"
    [[ $(echo kept*) == kept && $(<kept) == old ]] || fail "$command left" kept*
  done
done

# A log may be cut anywhere, and then even be merged with another.
for write in games rounds; do
  "$write" whole."$write" >/dev/null
  heading=$(head -1 whole."$write" | wc -c)
  for size in 1 $((heading - 2)) $((heading - 1)) "$heading" $((heading + 5)) -2 -1; do
    head -c "$size" whole."$write" >cut.log
    cat cut.log whole."$write" >merged.log
    "$write" merged.log >/dev/null
    "$write" cut.log >/dev/null
    cmp <(cut -d' ' -f1-5 cut.log) <(cut -d' ' -f1-5 whole."$write") || fail "$write, cut at $size"
  done
done

XDG_DATA_HOME=relative crownhead tablebase build --pieces 2 &>/dev/null
[[ ! -e relative && -s home/.local/share/crownhead/tablebases/$table ]] ||
  fail "a relative XDG_DATA_HOME was used"
