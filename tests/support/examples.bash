# Sourced after cli.bash: runs the examples of a Markdown file.

# blocks LANGUAGE FILE: the rows of the fenced blocks of this language, with an empty row after each block.
blocks() {
  awk -v fence="\`\`\`$1" '/^```/ { if (inside) print ""; inside = !inside && $0 == fence; next } inside' "$2"
}

# rows_match WANTED GOT: whether two texts have the same rows, where a row "..." of the first stands for any rows.
rows_match() {
  awk 'function fits(i, j) {
         for (; i <= wants && wanted[i] != "..."; i++) if (j > gets || wanted[i] "" != got[j++]) return 0
         if (i > wants) return j > gets
         for (; j <= gets + 1; j++) if (fits(i + 1, j)) return 1
         return 0
       }
       { sub(/ +$/, "") }
       $0 != "" { if (FILENAME == ARGV[1]) wanted[++wants] = $0; else got[++gets] = $0 }
       END { exit !fits(1, 1) }' <(echo "$1") <(echo "$2")
}

# check_command COMMAND WANTED: the notes on stderr may be left out. Only a shown error excuses a failure.
check_command() {
  local got status=0
  [[ $1 == *./avoid* ]] || fail "an example must run ./avoid: $1"
  got=$(bash -c "$1" 2>&1 </dev/null) || status=$?
  [[ $status -eq 0 || $status -eq 3 || $2 == *"avoid: "* ]] || fail "$1: status $status: $got"
  rows_match "$2" "$got" || rows_match "$2" "$(grep -v '^avoid: ' <<<"$got")" ||
    fail "$1: wanted"$'\n'"$2got"$'\n'"$got"
}

# check_console_examples FILE: each row "$ COMMAND" of a console block is followed by what it prints.
check_console_examples() {
  local row command="" wanted=""
  while IFS= read -r row; do
    if [[ $row != '$ '* ]]; then
      wanted+=$row$'\n'
      continue
    fi
    [[ -z $command ]] || check_command "$command" "$wanted"
    command=${row#'$ '} wanted=""
  done < <(blocks console "$1")
  [[ -n $command ]] || fail "$1 has no console example"
  check_command "$command" "$wanted"
}

# check_gap_examples FILE: the gap blocks are one session, which loads the package itself.
check_gap_examples() {
  local output
  blocks gap "$1" >examples.tst
  grep -q '^gap> ' examples.tst || fail "$1 has no GAP example"
  output=$("${GAP:-gap}" -A -q -b -r --quitonbreak <<<"SetPackagePath(\"Avoidance\", \"$ROOT\");;
    Test(\"examples.tst\", rec(compareFunction := \"uptowhitespace\"));" 2>&1) || fail "$output"
  expect_equal "$output" true
}
