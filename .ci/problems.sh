#!/usr/bin/env bash
# Checks a PDN file of problems. Each must get an answer, and each result that is proved must be the
# recorded one, but in the problems that are named as wrong, by their place in the file.
#
#   problems.sh FILE LEAST_PROVED [WRONG...]
set -euo pipefail
"${CROWNHEAD:-$(dirname "$0")/../run}" problems "$1" --nodes 50000 --keys one --threads 1 --json |
  awk -v problems="$(grep -c '^\[FEN' "$1")" -v least="$2" -v wrong=" ${*:3} " '
    /"verdict":/ { answered++ }
    /"verdict":"(sound|wrong)"/ {
      count++
      if (($0 ~ /"verdict":"wrong"/) == (index(wrong, " " NR " ") > 0)) next
      print "Problem " NR " has an unexpected verdict: " $0
      faults++
    }
    END {
      print count + 0 " of " problems " are proved, and " answered + 0 " answered."
      exit faults > 0 || answered != problems || count < least
    }'
