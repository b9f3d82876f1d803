# What release 1.0 stored opens whole.
# shellcheck shell=bash disable=SC2034 # kept.sh reads STORED.

fill_homes() {
  store games '1 2 1 2 1 2 1 new 3 3 4 4 undo' --hotseat
  store games '4 4 5 3 p4 2 undo' --hotseat --variant popout
  store games 'fill' --hotseat --variant pop10 --seed 3
  store games '5 5 4 6 undo' --hotseat --variant five
  store games '4 4 a4 x3 5 w1' --hotseat --variant powerup
  store games '0 5 5 undo' --hotseat --size 10x9 --connect 5
  store games '1 1 2 1 7 7 6 6 7 7 2 2' --bot medium --seed 5
  store games '4 3 5 undo' --bot easy --seed 6 --first bot
  store games '4 3 undo' --bot hard --seed 7 --variant popout
  store games '4' --bot perfect --seed 8

  # Some as a person writes them, and some as the release adds them.
  mkdir -p stored/settings/.config/connect4
  printf '%s\r\n' '# mine' 'name1 = "Zoë #1"' 'Name2=Bob ; a friend' 'size = 8x7' 'connect = 5' 'first = bot' \
    'theme = colour-blind' 'animation = no' 'mouse = no' 'ascii = no' >stored/settings/.config/connect4/config
  store settings 'rules_popout bot_hard hotseat bell' --hotseat

  store progress 4 learn
  store progress '2 1 2 3 4 5 6 7' puzzle
  VISITOR=ann store kiosk 'hotseat 4 4 5' kiosk
}

open_homes() {
  local id
  STORED=games
  same 0 games
  for id in $(id_of 'to move'); do typing moves redo moves undo && same 0 --plain --resume "$id"; done
  typing 3 moves && same 0 --plain --resume
  # The bot goes on from its seed.
  typing undo 2 6 moves && same 0 --plain --resume "$(id_of 'Easy bot')"
  # The score of a series shows when its next game ends.
  typing redo 5 5 6 && same 0 --plain --resume "$(id_of '\t334\t')"
  games_in new home

  STORED=settings
  typing 4 8 p4 && same 0 --plain --hotseat
  typing bot moves bell && same 0 --plain --hotseat --seed 1
  grep -o '# mine' home/.config/connect4/config

  # Solved exercises are passed over, and stay recorded when another is added.
  STORED=progress
  typing 4 && only '^Diagonals, 2 of' learn --plain
  grep '^solved' home/.local/state/connect4/progress | sort

  STORED=kiosk
  typing resume moves && VISITOR=ann only '^Moves: .*' kiosk --plain
}
