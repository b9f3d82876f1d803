# Scripted commands and piped games, as release 1.0 answered them.
#
# Left out, since they are meant to change: help, the version, bench, advice that names an option
# or lists what may be chosen, texts that were misread, the coach's words in a game, and estimates.
# shellcheck shell=bash
drawn=754561567642225465617713563432271373423411
filled=152637415263741526374152637415263741526374

boards() {
  for game in '' 4453 1212121 12121232 "$drawn"; do same 0 show "$game"; done
  same 0 show --size 5x4 3342
  same 0 show --size 10x10 --connect 6 05500
  same 0 show --size 4x4 --connect 3 12121
  same 0 show --variant popout 4453p4
  same 0 show --variant popout "$drawn="
  same 0 show --variant pop10 "${filled}p1"
  same 0 show --variant five 5546
  same 0 show --variant powerup 4a4x35w12b6p1
  for variant in classic popout pop10 five powerup; do same 0 perft 4 --variant "$variant"; done
  same 0 perft 5 --variant pop10 --moves "$filled"
  same 0 perft 6 --size 4x4 --connect 3
  same 0 perft 3 --variant powerup --size 10x10 --moves 5a5
}

notation() {
  for game in '4 4 5' 4,4,5 '1 2' '44 53 6' 44,53,62 '445 362' 4-4-5-3 '[4, 4, 5, 3]' '"4453"' \
    '1. 4 4 2. 5 3' DDEC ddec '1) D1 d2 2) E1?' 'https://example.org/?pos=4453' '4453 # a note' \
    '4453 // a note' '４４５３'; do
    same 0 show "$game"
  done
  same 0 show --zero-based 3342
  given '1. 4 4\n2. 5 3\n' && same 0 show --file -
  given '\xef\xbb\xbf4453\r\n44\r\n' && same 0 solve
  given '\xff\xfe4\x004\x00\r\x00\n\x005\x00\n\x00' && same 0 solve
  printf '44\n4453\n' >games.txt
  same 0 solve --file games.txt
}

solving() {
  same 0 solve '' 4 44 445362 226744515337 475772722323 "${drawn:0:41}"
  same 0 solve -a '' 44 444444 226744515337 475772722323
  same 0 solve --weak 1 3 4 4453
  same 0 solve -a -w 44 226744515337
  same 0 solve --no-book --hash 8 --threads 1 "${drawn:0:20}"
  same 0 solve --threads 3 "${drawn:0:16}" 4 "${drawn:0:30}"
  same 0 solve -a --size 5x4 '' 33
  same 0 solve --size 4x4 --connect 3 ''
  same 0 solve --variant five 555555444444666666333
  same 0 solve --zero-based 33
  given '44\n\n4\n' && same 0 solve
  given '44 1\n445362 18\n' && same 0 solve --check
  given '44 1\n4 3\n' && same 1 solve --check
  given '44\n48\n1212121\n4\n' && same 1 solve
  for game in 3 4453 1212121 4455667; do same 0 review "$game"; done
  same 0 review --size 5x4 334
}

bots() {
  local seed level
  for seed in 0 1 7 18446744073709551615; do
    for level in easy medium; do
      same 0 move --bot "$level" --seed "$seed" '' 4 4453 12121 44553 3254617734 "${drawn:0:24}"
    done
  done
  for level in hard expert perfect; do
    same 0 move --bot "$level" --seed 3 44443552 121212 "${drawn:0:18}" "${drawn:0:24}"
    same 0 move --bot "$level" --seed 2 --size 5x4 33
    same 0 move --bot "$level" --seed 4 --variant popout --size 5x4 3324
  done
  for seed in 1 2 3; do same 0 move --bot perfect --seed "$seed" '' 1 4 44 4453; done
  same 0 move --bot hard --seed 9 '' 4 4453
  for level in easy medium hard; do
    same 0 move --bot "$level" --seed 5 --variant popout '' 4453p4
    same 0 move --bot "$level" --seed 5 --variant pop10 15 "$filled"
    same 0 move --bot "$level" --seed 5 --variant five 55
    same 0 move --bot "$level" --seed 5 --variant powerup 4 44a4
    same 0 move --bot "$level" --seed 5 --size 10x10 --connect 5 5566
  done
  given '12121\n1212121\n4\n' && same 1 move --bot easy --seed 1
  same 0 match easy easy --seed 1
  same 0 match medium easy --seed 2 --games 10
  for variant in popout pop10 five powerup; do
    same 0 match easy easy --seed 3 --games 6 --variant "$variant"
  done
}

errors() {
  for game in 48 1111111 12121212 4p4 4z; do same 1 show "$game"; done
  same 1 show --file missing.txt
  same 1 solve --variant popout 4
  same 1 move --bot easy 1212121
  same 1 --plain --resume
  same 1 join --plain abc
  same 2 show --size 11x3
  same 2 show --connect 9
  same 2 show --variant five --size 7x6
  same 2 perft x
  same 2 xyzzy
  same 2 --xyzzy
  refused 1 show 0123
  refused 1 solve '44 1'
  refused 2 show --variant xyzzy
  refused 2 move 44
  refused 2 move --bot xyzzy 44
  refused 2 match easy
  refused 2 --hotseat --bot easy
  same 0 games
}

piped_games() {
  local level variant
  typing 4 4 9 xyzzy 5 undo u redo r moves board quiet 3 y quit && same 0 --plain --hotseat
  typing 1 1 1 1 1 1 1 2 && same 0 --plain --hotseat
  typing 1 2 1 2 1 2 1 new 4 && same 0 --plain --hotseat
  fold -w 1 <<<"$drawn" >input && same 0 --plain --hotseat
  typing 5 3 && same 0 --plain --hotseat --moves 44
  typing 4 4 5 3 p4 p1 && same 0 --plain --hotseat --variant popout
  typing 1 1 fill moves && same 0 --plain --hotseat --variant pop10 --seed 3
  typing 5 1 5 && same 0 --plain --hotseat --variant five
  typing 4 a4 x3 5 w1 2 b6 p1 && same 0 --plain --hotseat --variant powerup
  typing 0 5 && same 0 --plain --hotseat --size 10x10 --connect 5 --ascii
  for level in easy medium hard perfect; do
    typing 4 3 undo 5 moves && same 0 --plain --bot "$level" --seed 11
  done
  typing 4 && same 0 --plain --bot medium --first bot --seed 12
  # Whole games: a full column costs only a message, so these keys finish any of them.
  local round=(4 3 5 2 6 1 7) keys=()
  for _ in 1 2 3 4 5 6 7 8; do keys+=("${round[@]}"); done
  for level in easy medium hard; do typing "${keys[@]}" new "${keys[@]}" && saves --bot "$level" --seed 21; done
  for variant in popout five powerup; do
    typing "${keys[@]}" && saves --bot medium --seed 22 --variant "$variant"
  done
  typing fill && saves --bot medium --seed 23 --variant pop10 --first bot
  typing "${keys[@]}" && saves --bot expert --seed 24 --size 5x4
  typing 4 bot_medium 4 3 rules_popout 4 hotseat 5 && saves --bot easy --seed 25
}

boards
notation
solving
bots
errors
piped_games
