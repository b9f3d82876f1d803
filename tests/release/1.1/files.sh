# What release 1.1 stored opens whole.
# shellcheck shell=bash disable=SC2034 # kept.sh reads STORED.

fill_homes() {
  local keys
  keys=$(printf '4 3 5 2 6 1 7 %.0s' {1..8})
  store games "$keys new $keys new $keys" --bot adaptive --seed 1
  # It counted against a player who had not moved, and still does.
  store games 'resign' --bot medium --seed 2
  store games "4 undo $keys" --bot 1500 --seed 3
  store games "$keys" --bot 700 --seed 4 --variant popout
  store games 'name_Ann name2_Bob 1 2 1 2 1 2 1 new 3 3 4 undo' --hotseat --best-of 3 --clock 50+3,40+0
  store games '4 3 undo' --bot 1100 --seed 5 --opening fair
  store games '5' --bot 900 --seed 6 --moves 4453

  store studies '5 3 back back 6 2' study 44
  store studies 'p4 5' study 'Pop Out 7x6: 4545'
  store studies '6' study '7/7/7/7/3y3/1y1rr2 r 1'

  store settings 'name_Zoë name2_Bob rules_five best-of_3 clock_50+3 theme_light quiet rating_1300' --hotseat

  # One finished game, and two under way.
  VISITOR=ann store club 'club Ann' kiosk
  VISITOR=bob store club 'club Bob challenge_Ann' kiosk
  VISITOR=eve store club 'club Eve rules_popout best-of_3 clock_50+3 challenge_Ann' kiosk
  VISITOR=ann store club 'club accept_Bob club accept_Eve' kiosk
  club_move bob Ann 4 && club_move ann Bob 3 && club_move bob Ann resign
  VISITOR=bob store club 'club challenge_Ann' kiosk
  VISITOR=ann store club 'club accept_Bob' kiosk
  club_move ann Bob 1 && club_move bob Ann 2 && club_move ann Bob 1 && club_move bob Ann 2
  club_move ann Bob 1 && club_move bob Ann 2
  club_move eve Ann 4 && club_move ann Eve 5 && club_move eve Ann p4
}

club_move() { VISITOR=$1 store club "club play_$2 $3" kiosk; }

club_of() { play new home club "$1" --club home/.local/state/connect4/kiosk/club | sort; }

open_homes() {
  local id
  STORED=games
  same 0 games
  fields 'id game variant columns rows inarow status ending first second you opponent level clock helped time' 0 games
  fields 'type wins draws losses variant rating provisional streak best_streak history level helped name opponent' 0 stats
  same 0 stats
  for id in $(id_of 'to move'); do
    typing redo 6 moves && only '^Moves: .*' --plain --resume "$id"
  done
  # The match goes on, and so do its clocks.
  typing redo 4 5 5 6 time && only '.*(wins|match).*|[0-9]+ minutes' --plain --resume "$(id_of '\t33\t')"

  STORED=studies
  for id in 1 2 3; do
    typing studies "open_$id" lines share_moves share_diagram &&
      only '^([0-9]: |Line |Main line|\| |Pop Out|[0-9]+$).*' study --plain
  done

  STORED=settings
  typing 5 moves && saves --seed 1
  typing 5 moves && saves --hotseat
  typing 5 time && only '[0-9]+ minutes|[Bb]est of [0-9]+' --plain --hotseat

  STORED=club
  typing club play_Eve moves club play_Bob moves 1 && VISITOR=ann only '^Moves: .*' kiosk --plain
  club_of members
  club_of check
  typing club results recall_1 move_2 && VISITOR=bob only '^Move 2.*' kiosk --plain
  club_of members
}
