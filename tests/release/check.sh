#!/usr/bin/env bash
# Holds today's build to the promises of every release.
#
#   tests/release/check.sh [OPTION]... [PART]...
#
#   --game FILE      today's game
#   --library FILE   today's shared library, built by g++ with -g
#   --all            build every release from the history, and not only the latest
#   --record         write the kept outputs and files again, from each release's own build
#
# What is not given is built under build/release/, and kept for the next run. GAME_CXX names a quicker
# compiler than g++ for all but the libraries.
#
# The parts are commands, files, client, link and interface, and the default is all five. The first
# three compare with the outputs kept in each release's folder. The last two need the release built.
# The part self-test shows that each of the five can fail.
set -euo pipefail
declare -A commits=(
  [1.0]=1d093123beb15ae990c57b35a637120da1f820d2
  [1.1]=4c299b635c78fc3fc77d345d5edf8145c26bfa43
)
releases=(1.0 1.1)
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
cache=$root/build/release
game='' library='' built=("${releases[-1]}") parts=()
export RECORD=''

die() { echo "release check: $*" >&2 && exit 2; }

while (($#)); do
  case $1 in
    --game | --library)
      [ -e "${2:-}" ] || die "$1 needs something that exists, not '${2:-}'"
      if [ "$1" = --game ]; then game=$(realpath "$2"); else library=$(realpath "$2"); fi
      shift
      ;;
    --all) built=("${releases[@]}") ;;
    --record) RECORD=yes ;;
    commands | files | client | link | interface | self-test) parts+=("$1") ;;
    *) die "'$1' is neither a part nor an option; see the head of $0" ;;
  esac
  shift
done
((${#parts[@]})) || parts=(commands files client link interface)

# build TREE FOLDER FLAGS TARGET [COMPILER]: in FOLDER, whatever the caller's own make has been told.
build() {
  env -u MAKEFLAGS -u MAKEFILES make -s -j"$(getconf _NPROCESSORS_ONLN)" -C "$1" \
    CXX="${5:-g++}" BUILD="$2" CXXFLAGS="$3" "$2/$4" >&2 || exit 2
  echo "$2/$4"
}

# library_of TREE FOLDER: abidiff reads the types from the debugging information.
library_of() {
  local version
  version=$(sed -n 's/.* version = "\(.*\)";/\1/p' "$1/include/connect4/version.hpp")
  build "$1" "$2" "-O${ENGINE_LEVEL:-0} -g -fno-var-tracking" "libconnect4.so.$version"
}

# game_of TREE FOLDER: the library first, so that the game shares its objects.
game_of() {
  library_of "$@" >/dev/null
  build "$1" "$2" -O0 connect4 "${GAME_CXX:-}"
}

tree_of() {
  local commit=${commits[$1]} tree=$cache/$1
  if [ ! -d "$tree" ]; then
    git -C "$root" cat-file -e "$commit^{commit}" 2>/dev/null ||
      die "the history lacks release $1, commit ${commit:0:7}; in a shallow clone, run git fetch --unshallow"
    mkdir -p "$tree.new"
    git -C "$root" archive "$commit" Makefile include src | tar -x -C "$tree.new"
    mv "$tree.new" "$tree"
  fi
  echo "$tree"
}

# run PART RELEASE: tells the part where both builds are.
run() {
  local script=$1
  export RELEASE=$2 PART=$1 OLD_TREE OLD_GAME OLD_LIBRARY NEW_TREE=$root NEW_GAME=$game NEW_LIBRARY=$library
  OLD_TREE=$(tree_of "$2") || exit 2
  case $1 in commands | files | client) script=kept ;; esac
  if [ "$script" != kept ] || [ -n "$RECORD" ]; then
    OLD_GAME=$(game_of "$OLD_TREE" "$OLD_TREE/build") || exit 2
    OLD_LIBRARY=$(library_of "$OLD_TREE" "$OLD_TREE/build")
  fi
  [ -z "$RECORD" ] || NEW_TREE=$OLD_TREE NEW_GAME=$OLD_GAME NEW_LIBRARY=$OLD_LIBRARY
  bash "$here/$script.sh"
}

# Only a build that has to search is worth optimising.
if [ -n "$RECORD" ] || [[ ${parts[*]} == *self-test* ]]; then
  ENGINE_LEVEL=1
fi
if [ -z "$RECORD" ]; then
  [ -n "$game" ] || game=$(ENGINE_LEVEL=1 game_of "$root" "$cache/today")
  if [ -z "$library" ] && [[ ${parts[*]} =~ client|interface ]]; then
    library=$(ENGINE_LEVEL=1 library_of "$root" "$cache/today")
  fi
fi

status=0
for part in "${parts[@]}"; do
  case $part in
    link | interface) chosen=("${built[@]}") ;;
    self-test) chosen=("${releases[-1]}") ;;
    *) chosen=("${releases[@]}") ;;
  esac
  for release in "${chosen[@]}"; do run "$part" "$release" || status=1; done
done
exit $status
