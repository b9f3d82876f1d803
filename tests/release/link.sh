#!/usr/bin/env bash
# The release and today's build play each other over the link, either one hosting.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=tests/release/friends.sh
. "$here/friends.sh"

# Every kind of act, from each side.
a_series() {
  meet "$@"
  turns host 1 guest 7
  say guest undo && hear host 'asks to undo'
  say host yes && hear guest 'agreed to the undo'
  turns guest 2 host 1
  say host undo && hear guest 'asks to undo'
  say guest no && hear host 'declined the undo'
  turns guest 2 host 1 guest 2 host 1
  say guest new && hear host 'offers a rematch'
  say host new && hear guest 'A new game begins'
  turns guest 4 host 4
  say host resign && hear guest 'wins'
  say host new && hear guest 'offers a rematch'
  say guest new && hear host 'A new game begins'
  turns host 3
  say guest resign && hear host 'wins'
  part_ways
  both_saved 'classic first_wins 1212121 ann bob' 'classic first_wins 44 bob ann' 'classic first_wins 3 ann bob'
}

coming_back() {
  meet "$@" --size 10x9 --connect 5
  turns host 0 guest 5
  leave guest
  hear host 'bob is away'
  start guest "$2" join "$code"
  await_each_other
  turns host 5
  part_ways
  meet_again "$@"
  turns guest 6
  part_ways
  both_saved 'classic first_to_move 0556 ann bob'
}

variants() {
  meet "$@" --variant popout
  turns host 4 guest 3 host p4 guest p3
  part_ways
  both_saved 'popout first_to_move 43p4p3 ann bob'

  meet "$@" --variant five
  turns host 5 guest 8
  part_ways
  both_saved 'five first_to_move 58 ann bob'

  meet "$@" --variant powerup
  turns host 4 guest a4 host x3 host 5 guest w1 guest 2 host b6 host p1
  part_ways
  both_saved 'powerup second_to_move 4a4x35w12b6p1 ann bob'

  # Only the word "fill" crosses the link, so both must draw the same board from the seed.
  meet "$@" --variant pop10
  turns host 1
  say guest fill && hear host 'filled the board'
  hear guest 'filled the board'
  part_ways
  local moves
  moves=$(games_in "$1" host | cut -f 4)
  holds "the board is filled" test "${#moves}" = 42
  compare "the filled board" <(echo "$moves") <(games_in "$2" guest | cut -f 4)
}

a_wrong_code() {
  rm -rf host guest
  start host "$1" host
  hear host '[0-9a-z]{4}-[0-9a-z]{4}-[0-9a-z]{4}'
  start guest "$2" join "${match:0:5}2222-2222"
  hear guest 'code'
  end guest || true
  holds "a wrong code gets no seat" test "$(grep -c 'is here' host.log)" = 0
  leave host
}

for scene in a_series coming_back variants a_wrong_code; do
  "$scene" old new
  "$scene" new old
done
finish
