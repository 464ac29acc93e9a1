# bash completion for crownhead. The program says what may come next.
_crownhead() {
  local current=${COMP_WORDS[COMP_CWORD]} before=() word words='' paths=''
  # --flag=value comes as three words.
  [[ $current == = ]] && current=
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do [[ $word == = ]] || before+=("$word"); done
  while IFS=: read -r word _; do
    case $word in
      FILE) paths=-f ;;
      DIR) paths=-d ;;
      *) words+=" $word" ;;
    esac
  done < <("${COMP_WORDS[0]/#\~/${HOME-}}" __complete "${before[@]}" "$current" 2>/dev/null)
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$current"
    [[ -z $paths ]] || compgen "$paths" -- "$current"
  )
  [[ -z $paths ]] || compopt -o filenames 2>/dev/null
  return 0
}
complete -F _crownhead crownhead
