# shellcheck shell=bash
# Bash completion for liftscope. Commands, options and names come from the program's own answers.

_liftscope_ask() {
  LC_ALL=C.UTF-8 LANGUAGE=C "${COMP_WORDS[0]}" "$@" 2>/dev/null
}

_liftscope() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} commands help words
  # Bash cuts "--frame=ned" into three words.
  [ "$before" != = ] || before=${COMP_WORDS[COMP_CWORD - 2]}
  word=${word#=}
  help=$(_liftscope_ask --help)
  commands=$(sed -n '/^Commands/,/^$/s/^  liftscope \([a-z]*\).*/\1/p' <<<"$help")
  if [ "$COMP_CWORD" -gt 1 ] && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    help=$(_liftscope_ask "${COMP_WORDS[1]}" --help)
  fi

  if [ "${word#-}" != "$word" ]; then
    words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
  elif [ "${before#-}" != "$before" ] && grep -qE -- "^  (-., )?$before(, [a-z-]+)?=" <<<"$help"; then
    words=$(sed -n "s/^  $before=\([a-z|]*\) .*/\1/p" <<<"$help" | tr '|' ' ')
  else
    words=$(_liftscope_ask list | sed -n 's/^  \([a-z0-9-]*\) .*/\1/p')
    [ "$COMP_CWORD" -gt 1 ] || words="$words $commands"
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$words" -f -- "$word")
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _liftscope liftscope
