# Two line-by-line games, the host and the guest, each typed to through a pipe.
# shellcheck shell=bash disable=SC2154 # "work" comes from common.sh.
declare -A keyboard=() process=() heard=() build_of=()
# Closing a game's input ends it, so none outlives this script.
trap '' PIPE

# start host|guest old|new ARGUMENT...
start() {
  local side=$1 descriptor
  rm -f "$side.in"
  mkfifo "$side.in"
  : >"$side.log"
  (
    for descriptor in "${keyboard[@]}"; do exec {descriptor}>&-; done
    USER_NAME=$([ "$side" = host ] && echo ann || echo bob) play "$2" "$side" "${@:3}" --plain
  ) <"$side.in" >"$side.log" 2>&1 &
  process[$side]=$! heard[$side]=0 build_of[$side]=$2
  exec {descriptor}>"$side.in"
  keyboard[$side]=$descriptor
}

say() { echo "$2" >&"${keyboard[$1]}"; }

# hear SIDE PATTERN: waits for it in what came after the last one heard, and leaves it in "match".
hear() {
  local rest alive=yes limit=$((SECONDS + 60))
  while :; do
    kill -0 "${process[$1]}" 2>/dev/null || alive=''
    rest=$(<"$1.log")
    rest=${rest:${heard[$1]}}
    [[ ! $rest =~ $2 ]] || break
    if [ -z "$alive" ] || ((SECONDS > limit)) || [[ $rest == *'broke the rules'* ]]; then
      tail -n 15 host.log guest.log >&2 || true
      fail "the $1 (${build_of[$1]}) never said '$2'"
      exit 1
    fi
    sleep 0.02
  done
  match=${BASH_REMATCH[0]}
  rest=${rest%%"$match"*}
  heard[$1]=$((heard[$1] + ${#rest} + ${#match}))
}

other() { [ "$1" = host ] && echo guest || echo host; }

# turns SIDE MOVE...: each move is heard of at both ends before the next is typed.
turns() {
  local name
  while (($#)); do
    name=$([ "$1" = host ] && echo ann || echo bob)
    say "$1" "$2"
    hear "$1" "$name (played|popped)"
    hear "$(other "$1")" "$name (played|popped)"
    shift 2
  done
}

await_each_other() {
  hear guest 'ann is here'
  hear host 'bob is here'
}

# meet HOST-BUILD GUEST-BUILD HOST-ARGUMENT...: in new homes.
meet() {
  rm -rf host guest
  start host "$1" host "${@:3}"
  hear host '[0-9a-z]{4}-[0-9a-z]{4}-[0-9a-z]{4}'
  code=$match
  start guest "$2" join "$code"
  await_each_other
}

# meet_again HOST-BUILD GUEST-BUILD: both take up their saved game.
meet_again() {
  start host "$1" --resume
  hear host "$code"
  start guest "$2" --resume
  await_each_other
}

# Closes the side's input, and gives its exit status.
end() {
  local descriptor=${keyboard[$1]}
  exec {descriptor}>&-
  unset "keyboard[$1]"
  wait "${process[$1]}"
}

leave() { holds "the $1 ends well" end "$1"; }

part_ways() {
  leave guest
  leave host
}

# both_saved 'VARIANT STATUS MOVES FIRST SECOND'...: these games and no others, at both ends.
both_saved() {
  local side
  printf '%s\n' "$@" | sort >expected
  for side in host guest; do
    games_in "${build_of[$side]}" "$side" | cut -f 1,3,4,6,7 | tr ' \t' '_ ' | sort >actual
    compare "the games that the $side (${build_of[$side]}) saved" expected actual
  done
}
