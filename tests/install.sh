#!/usr/bin/env bash
# Ships the committed source every way there is, deletes it, and uses what was installed.
# Run as root, it also installs the Debian package on this machine, and removes it again.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
build() { make -s -j"$(getconf _NPROCESSORS_ONLN)" "$@" >"$work/log" || { cat "$work/log" && false; }; }
fail() { echo "install test: $*" >&2 && exit 1; }

exports_test=$(realpath "$(dirname "$0")/exports.sh")
git clone -q "file://$(git rev-parse --show-toplevel)" "$work/clone"
build -C "$work/clone" install PREFIX="$work/prefix"
built() { find "$work/clone/build" -printf '%p %T@\n' | sort; }
before=$(built)
build -C "$work/clone" install DESTDIR="$work/staged" prefix=/opt/c4
[ "$(built)" = "$before" ] || fail "install wrote into the build folder"
[ -x "$work/staged/opt/c4/bin/connect4" ] || fail "DESTDIR or prefix is not honoured"
[ -s "$work/staged/opt/c4/share/doc/connect4/CHANGELOG.md" ] || fail "the changelog is not installed"
build -C "$work/clone" uninstall DESTDIR="$work/staged" PREFIX=/opt/c4
[ -z "$(find "$work/staged" ! -type d)" ] || fail "uninstall left files behind"
[[ $(make -n -B -C "$work/clone" build/connect4 PKG_CONFIG='echo -lchosen') == *-lchosen* ]] || fail "PKG_CONFIG is not honoured"

# A Mac and a BSD that lack everything.
mkdir "$work/elsewhere"
for case in 'Darwin:brew install gcc ncurses pkgconf sqlite' 'FreeBSD:pkg install gcc ncurses pkgconf sqlite3'; do
  install <(printf '#!/bin/sh\necho %s\n' "${case%:*}") "$work/elsewhere/uname"
  said=$(PATH=$work/elsewhere:$PATH make -s -C "$work/clone" play CXX=false 2>&1) && fail "make play went on"
  [[ $said == *"${case#*:}"* ]] || fail "make play on ${case%:*} said: $said"
done

build -C "$work/clone" deb dist static
mkdir "$work/empty"
mv "$work/clone/build/connect4-static" "$work/empty"
mv "$work"/clone/build/*.deb "$work/connect4.deb"
# The licence and the maintainer's address are the owner's to choose. Until then, their lack is shown.
lintian --fail-on none "$work/connect4.deb" | tee "$work/lintian"
! grep -vE ' (no-copyright-file|malformed-contact|bogus-mail-host-in-debian-changelog)' "$work/lintian" |
  grep -q '^[EW]:' || fail "lintian objects"
mkdir "$work/archive"
tar -xzf "$work"/clone/build/*.tar.gz -C "$work/archive" --strip-components=1
make -s -C "$work/archive" test
rm -rf "$work/clone" "$work/archive"
cd "$work"
export HOME=$work XDG_STATE_HOME=$work XDG_CONFIG_HOME=$work

# use PREFIX: plays, solves, and builds the manual's example against what is installed there.
use() {
  [[ $(printf '%s\n' 1 2 1 2 1 2 1 | "$1/bin/connect4" --hotseat --plain) == *'Player 1 wins!'* ]] || fail "no game"
  [ "$("$1/bin/connect4" solve -a '')" = ' -2 -1 0 1 0 -1 -2' ] || fail "no opening"
  gzip -cdf "$1"/share/man/man3/libconnect4.3* | sed -n '/^#include/,/^}/p' | sed 's/\\e/\\/g; s/\\-/-/g' >example.cpp
  read -ra flags <<<"$(pkg-config --cflags --libs connect4)"
  g++ -std=c++20 -Wall -Werror example.cpp "${flags[@]}" -o example
  [[ $(readelf -d example) == *libconnect4.so.2* ]] || fail "the example is not linked to the shared library"
  [ "$(./example | tail -n 1)" = 'The opening 44 scores 1' ] || fail "the example went wrong"
}

PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig LD_LIBRARY_PATH=$work/prefix/lib use "$work/prefix"

[[ $(MANPATH=$work/prefix/share/man man -w connect4) == */connect4.6 ]] || fail "man connect4 is not the game's page"

# The static game, alone in a root that has no libraries and no terminfo.
if [ "$(id -u)" = 0 ]; then
  [ "$(chroot empty /connect4-static solve -a '')" = ' -2 -1 0 1 0 -1 -2' ] || fail "the static game has no book"
  [ "$(printf 44 | iconv -t UTF-16 | chroot empty /connect4-static solve)" = '44 1' ] || fail "the static game reads no UTF-16"
  chroot empty /connect4-static club create /club >/dev/null || fail "the static game has no club"
  printf 44q | HOME=/ XDG_STATE_HOME=/ TERM=xterm timeout 60 script -qec 'stty cols 80 rows 24; chroot empty /connect4-static --hotseat' drawn >/dev/null
  grep -q $'\e\\[?1049h.*48;5;' drawn || fail "the static game draws no board"
fi

"$exports_test" prefix/include prefix/lib/libconnect4.so

for command in '' $(prefix/bin/connect4 --help | sed -n '/^To play/,/^Options/s/^  \([a-z]*\).*/\1/p'); do
  offered=$(bash -c '. prefix/share/bash-completion/completions/connect4
    COMP_WORDS=(connect4 $0 --) COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _connect4 connect4 -- "$0"; printf "%s\n" "${COMPREPLY[@]}"' "$command" | sort)
  real=$(prefix/bin/connect4 ${command:+"$command"} --help | sed '1,/^Options/d' | grep -oE '^  (-., )?--[a-z-]+' | grep -o -- '--.*' | sort)
  [ "$offered" = "$real" ] || fail "bash completes '$command' wrongly"
  for option in $real; do
    grep -q -- "'$command') .* $option " prefix/share/zsh/site-functions/_connect4 || fail "zsh lacks $option"
    grep -q -- "$command' -l ${option#--} " prefix/share/fish/vendor_completions.d/connect4.fish || fail "fish lacks $option"
  done
done
zsh -n prefix/share/zsh/site-functions/_connect4
[[ $(fish -c 'source prefix/share/fish/vendor_completions.d/connect4.fish; complete -C "connect4 --bot ex"') == expert* ]] ||
  fail "fish does not complete a level"
grep -q "compgen -W 'status create .* check --" prefix/share/bash-completion/completions/connect4 ||
  fail "bash completes club's commands wrongly"

if [ "$(id -u)" = 0 ] && ! dpkg -s connect4 >/dev/null 2>&1; then
  trap 'dpkg --purge connect4 >/dev/null; rm -rf "$work"' EXIT
  dpkg --path-include='/usr/share/man/*' -i connect4.deb >/dev/null
  use /usr
fi
echo "install test: passed"
