#!/usr/bin/env bash
# A program compiled against the release's headers runs on today's shared library, and still
# compiles; and abidiff finds nothing but additions. The arguments choose among these two.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

# compile old|new: client.cpp, against that build's headers and library.
compile() {
  local tree=${1^^}_TREE library=${1^^}_LIBRARY
  g++ -std=c++20 -pthread -I"${!tree}/include" "$here/client.cpp" "${!library}" -o "$1.client"
}

# run PROGRAM LIBRARY: each is old or new. The library is found under the release's soname.
run() {
  local library=${2^^}_LIBRARY
  mkdir -p "$2.lib"
  ln -sf "${!library}" "$2.lib/libconnect4.so.1"
  LD_LIBRARY_PATH=$work/$2.lib timeout 120 "./$1.client" 2>&1 || echo "exit status $?"
}

client() {
  compile old
  run old old >expected
  holds "the program runs to its end on the release" test "$(tail -n 1 expected)" = 'the end'
  run old new >actual
  compare "the release's program on today's library" expected actual
  if compile new; then run new new >actual; else echo "it does not compile" >actual; fi
  compare "the same program, compiled today" expected actual
}

has_types() { [[ $(readelf -S -W "$1") == *.debug_info* ]]; }

interface() {
  # Without them abidiff would compare the symbols alone, and say nothing of it.
  holds "the release's library was built with -g" has_types "$OLD_LIBRARY"
  holds "today's library was built with -g" has_types "$NEW_LIBRARY"
  holds "abidiff finds only additions" abidiff --no-added-syms --no-default-suppression \
    --suppressions "$here/private.abignore" "$OLD_LIBRARY" "$NEW_LIBRARY" >report
  ((failures == 0)) || head -n 60 report >&2
}

(($#)) || set -- client interface
for check in "$@"; do "$check"; done
finish
