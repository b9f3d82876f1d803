#!/usr/bin/env bash
# What the release stored opens whole. It fills a home; each build then gets a copy of that home
# and the same keys, and both must say the same.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=tests/release/friends.sh
. "$here/friends.sh"

# store 'KEY...' ARGUMENT...
store() {
  local keys
  read -ra keys <<<"$1"
  lines "${keys[@]}" | play old stored --plain "${@:2}" >/dev/null
}

copy_home() {
  rm -rf old new
  cp -a stored old
  cp -a stored new
}

# opens WHAT 'KEY...' ARGUMENT...: then the games that each has saved are compared too.
opens() {
  local build keys
  read -ra keys <<<"$2"
  copy_home
  for build in old new; do
    lines "${keys[@]}" | play "$build" "$build" "${@:3}" --plain >"$build.out" 2>&1 || echo "exit status $?" >>"$build.out"
    games_in "$build" "$build" >>"$build.out" 2>&1
  done
  ! grep -E '^(exit status|connect4:)' old.out || fail "the release could not open $1"
  compare "$1" old.out new.out
}

store '1 2 1 2 1 2 1 new 3 3 4 4 undo' --hotseat
store '4 4 5 3 p4 2 undo' --hotseat --variant popout
store 'fill' --hotseat --variant pop10 --seed 3
store '5 5 4 6 undo' --hotseat --variant five
store '4 4 a4 x3 5 w1' --hotseat --variant powerup
store '0 5 5 undo' --hotseat --size 10x9 --connect 5
store '1 1 2 1 7 7 6 6 7 7 2 2' --bot medium --seed 5
store '4 3 5 undo' --bot easy --seed 6 --first bot
store '4 3 undo' --bot hard --seed 7 --variant popout
store '4' --bot perfect --seed 8
unfinished=$(play old stored games | awk -F '\t' '$4 ~ /to move/ { print $1 }')

copy_home
play old old games >old.out 2>&1
play new new games >new.out 2>&1 || true
compare "the list of games" old.out new.out
holds "the release stored 11 games" test "$(wc -l <old.out)" = 11
for id in $unfinished; do opens "game $id" 'moves redo moves undo' --resume "$id"; done
opens "the latest game" '3 moves' --resume
opens "a bot's seed" 'undo 2 6 moves' --resume "$(play old stored games | awk '/Easy bot/ { print $1 }')"
# The score of a series shows when its next game ends.
opens "a series" 'redo 5 5 6' --resume "$(play old stored games | awk -F '\t' '$5 == "334" { print $1 }')"

# Settings: some as a person writes them, and some as the release adds them.
rm -rf stored
mkdir -p stored/.config/connect4
printf '%s\r\n' '# mine' 'name1 = "Zoë #1"' 'Name2=Bob ; a friend' 'size = 8x7' 'connect = 5' 'first = bot' \
  'theme = colour-blind' 'animation = no' 'mouse = no' 'ascii = no' >stored/.config/connect4/config
store 'rules_popout bot_hard hotseat bell' --hotseat
opens "the settings" '4 8 p4' --hotseat
opens "the chosen level" 'bot moves bell' --hotseat --seed 1
holds "a comment in the settings is kept" grep -q '# mine' new/.config/connect4/config

# Progress: solved exercises are passed over, and stay recorded when another is added.
rm -rf stored
lines 4 | play old stored learn --plain >/dev/null
lines 2 1 2 3 4 5 6 7 | play old stored puzzle --plain >/dev/null
copy_home
progress=.local/state/connect4/progress
grep '^solved' "stored/$progress" >solved
holds "the release recorded a lesson and a puzzle" test "$(wc -l <solved)" -ge 2
lines 4 | play new new learn --plain >new.out 2>&1 || true
holds "the lesson goes on at its second step" test "$(grep -m 1 -o '^Diagonals, . of' new.out)" = 'Diagonals, 2 of'
holds "the second step is recorded" grep -q diagonals-2 "new/$progress"
grep -Fxf solved "new/$progress" >kept || true
compare "the progress made before" <(sort solved) <(sort kept)

# A kiosk knows a visitor by the key that sshd names in this file.
rm -rf stored
echo 'publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5' >key
lines hotseat 4 4 5 | VISITOR=$work/key play old stored kiosk --plain >/dev/null
lines resume moves | VISITOR=$work/key play new stored kiosk --plain >new.out 2>&1 || true
holds "a visitor to the kiosk finds their game" grep -qx 'Moves: 445' new.out

# Games against a friend: one resigned and one under way, taken up at both ends by today's build.
meet old old
turns host 4 guest 5
say guest resign && hear host 'wins'
say host new && hear guest 'offers a rematch'
say guest new && hear host 'A new game begins'
turns guest 3 host 3
part_ways
for side in host guest; do
  play old "$side" games >old.out
  play new "$side" games >new.out 2>&1 || true
  compare "the $side's list of games" old.out new.out
done
meet_again new new
turns guest 2
part_ways
both_saved 'classic first_wins 45 ann bob' 'classic second_to_move 332 bob ann'
finish
