# Bash completion for trojka. It reads --help, so it knows whatever the installed command does.

# Prints the choices that the help gives for an argument or an option.
_trojka_choices() {
    sed -n -e "s/^  $2 .* [Oo]ne of //p" -e "s/^  $2 \([a-z]*\)|\([a-z]*\) .*/\1 \2/p" <<<"$1" | tr -d ,
}

_trojka() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command='' task='' word help words=''
    local -i positionals=0 index
    COMPREPLY=()
    help=$("$program" --help 2>/dev/null) || return
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $word == -* ]]; then
            # An option that takes a value is followed in the help by one space and its name.
            [[ $word =~ ^[-a-z]+$ && $help =~ [\ ,]"$word"(,--[-a-z]+)?\ [A-Za-z] ]] && index+=1
        elif [[ -z $command ]]; then
            command=$word
            help=$("$program" "$command" --help 2>/dev/null) || return
        elif ((positionals++ == 0)); then
            task=$word
        fi
    done

    if ((index > COMP_CWORD)); then
        if [[ $previous == --shape ]]; then
            words=$("$program" gen "$task" --list 2>/dev/null | cut -d ' ' -f 1)
        else
            words=$(_trojka_choices "$help" "$previous")
        fi
    elif [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-[^ ]*\).*/\1/p' <<<"$help" | tr , ' ')
    elif [[ -z $command ]]; then
        words=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help")
    elif ((positionals == 0)); then
        words=$(_trojka_choices "$help" TASK)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# With nothing to offer, it falls back to the names of files.
complete -o default -F _trojka trojka
