#compdef crownhead
# The program says what may come next.
_crownhead() {
  local -a offers before=("${(@)words[2,CURRENT-1]}")
  compset -P 1 '-*=' && before+=("${IPREFIX%=}")
  offers=(${(f)"$(${(Q)~words[1]} __complete "${before[@]}" "$PREFIX" 2>/dev/null)"})
  local nothing=1
  ((${offers[(Ie)FILE]})) && _files && nothing=0
  ((${offers[(Ie)DIR]})) && _files -/ && nothing=0
  offers=(${offers:#(FILE|DIR)})
  _describe argument offers || return nothing
}
if [[ $funcstack[1] == _crownhead ]]; then _crownhead "$@"; else compdef _crownhead crownhead; fi
