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

# The link's second version: a match on the clock, from a fair opening.
a_match() {
  meet "$@" --best-of 3 --clock 5+3
  turns host 4 guest 4
  say guest resign && hear host 'wins'
  say host new && hear guest 'offers'
  say guest new && hear host 'begins'
  turns guest 3 host 3
  part_ways
  both_saved 'classic first_wins 44 ann bob' 'classic first_to_move 33 bob ann'

  meet "$@" --opening fair
  part_ways
  holds "the opening has moves" test -n "$(games_in "$1" host | cut -f 4)"
  compare "the fair opening" <(games_in "$1" host | cut -f 4) <(games_in "$2" guest | cut -f 4)
}

# A friend's games name a Unix user, so they are stored now and not kept with the other files.
stored_games() {
  local side
  meet old old
  turns host 4 guest 5
  say guest resign && hear host 'wins'
  say host new && hear guest 'offers a rematch'
  say guest new && hear host 'A new game begins'
  turns guest 3 host 3
  part_ways
  for side in host guest; do
    compare "the $side's list of games" <(play old "$side" games) <(play new "$side" games 2>&1)
  done
  meet_again new new
  turns guest 2
  part_ways
  both_saved 'classic first_wins 45 ann bob' 'classic second_to_move 332 bob ann'
}

scenes=(a_series coming_back variants a_wrong_code)
[ "$RELEASE" = 1.0 ] || scenes+=(a_match)
for scene in "${scenes[@]}"; do
  "$scene" old new
  "$scene" new old
done
stored_games
finish
