#!/usr/bin/env bash
# Analyses a PDN file of problems. Each must get a move, and each outcome that is proved must be the
# recorded one, but in the problems that are named as wrong, by their place in the file.
#
#   problems.sh FILE LEAST_PROVED [WRONG...]
set -euo pipefail
"${CROWNHEAD:-$(dirname "$0")/../run}" analyze --positions <(grep '^\[FEN' "$1") --nodes 100000 --threads 1 --json |
  awk -v least="$2" -v wrong=" ${*:3} " '
    NR == FNR {
      if (/^\[Result/) result = $2
      if (!/^\[FEN/) next
      mover_wins = (result ~ /"1-0/) == ($2 ~ /^"B/)
      recorded[++problems] = result ~ /1\/2/ ? "draw" : mover_wins ? "win" : "loss"
      next
    }
    /"best_move":"/ { answered++ }
    # The first outcome on a line is the position'"'"'s own.
    match($0, /"outcome":("[a-z]+"|null)/) && (proved = substr($0, RSTART + 11, RLENGTH - 12)) != "ul" {
      count++
      if ((proved != recorded[FNR]) == (index(wrong, " " FNR " ") > 0)) next
      print "Problem " FNR " is proved a " proved ", and recorded as a " recorded[FNR] "."
      faults++
    }
    END {
      print count + 0 " of " problems " are proved, and " answered + 0 " answered."
      exit faults > 0 || answered != problems || count < least
    }' "$1" -
