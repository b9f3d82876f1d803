#!/usr/bin/env bash
# Runs a release's cases on today's build. What they print must be what the release printed, which
# is kept beside them: 1.1/commands.sh has 1.1/commands.txt, and so on.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"
cases=$here/$RELEASE
: >input

# The next case reads this, written as for printf, or these lines.
# shellcheck disable=SC2059
given() { printf -- "$1" >input; }
typing() { lines "$@" >input; }

# run STATUS ARGUMENT...: leaves "out" and "err". The home is a copy of the one that STORED names,
# or else new.
run() {
  local status=0
  echo "\$ connect4 ${*:2}"
  rm -rf home
  [ -z "${STORED:-}" ] || cp -a "stored/$STORED" home
  play new home "${@:2}" <input >out 2>err || status=$?
  : >input
  [ "$status" = "$1" ] || fail "connect4 ${*:2} exited with $status, not $1: $(cat err)"
}

# same STATUS ARGUMENT...: the output, the messages and the status are held.
same() {
  run "$@"
  cat out err
}

# refused STATUS ARGUMENT...: the output and the status are held, and that there is a message.
refused() {
  run "$@"
  cat out
  [ -s err ] || echo "no message"
}

# only PATTERN ARGUMENT...: the lines that match are held. The others are prose, which may improve.
only() {
  run 0 "${@:2}"
  grep -Eo "$1" out || fail "connect4 ${*:2} printed nothing like '$1'"
}

# played ARGUMENT...: a game line by line is held, but for its prompts.
played() {
  run 0 "$@" --plain
  grep -v ': $' out
}

# fields 'FIELD...' STATUS ARGUMENT...: these fields of the JSON are held, and others may be added.
fields() {
  run "${@:2}" --json
  jq -cS --arg names " $1 " 'with_entries(select(" \(.key) " | inside($names)))' out
}

# saves ARGUMENT...: the games that are saved are held, and the words about their ends may grow.
saves() {
  run 0 --plain "$@"
  games_in new home
}

# store HOME 'KEY...' ARGUMENT...: while recording, the release plays these keys in a home to keep.
store() {
  local keys
  read -ra keys <<<"$2"
  lines "${keys[@]}" | play new "stored/$1" "${@:3}" --plain >>stored.log
}

# id_of PATTERN: the stored games whose line in the list matches.
id_of() { play new "stored/$STORED" games | grep -P "$1" | cut -f 1; }

# A kiosk knows a visitor by the key that sshd names in a file.
for visitor in ann bob eve; do echo "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5$visitor" >"$visitor.key"; done

# shellcheck source=/dev/null
commands() { . "$cases/commands.sh"; }

files() {
  # shellcheck source=/dev/null
  . "$cases/files.sh"
  if [ -n "$RECORD" ]; then
    fill_homes
    tar -czf "$cases/stored.tar.gz" --owner=0 --group=0 --numeric-owner --sort=name stored
    rm -r stored
  fi
  tar -xzf "$cases/stored.tar.gz" --no-same-owner
  open_homes
}

# run_client TREE: compiled against those headers, on today's library under the release's soname.
run_client() {
  g++ -std=c++20 -pthread -I"$1/include" "$cases/client.cpp" "$NEW_LIBRARY" -o client &&
    LD_LIBRARY_PATH=$work timeout 120 ./client
}

client() {
  ln -s "$NEW_LIBRARY" libconnect4.so.1
  run_client "$OLD_TREE" | tee as-released || fail "the release's program does not run on today's library"
  compare "the same program, compiled with today's headers" as-released <(run_client "$NEW_TREE")
}

"$PART" >transcript
[ -z "$RECORD" ] || cp transcript "$cases/$PART.txt"
compare "it does not print what the release printed" "$cases/$PART.txt" transcript
echo "release $RELEASE, $PART: compared $(wc -l <transcript) lines, with $failures failures (${SECONDS} s)"
((failures == 0))
