#!/usr/bin/env bash
# Holds today's build to the promises of the first release, which it builds from the history.
#
#   tests/release/check.sh [OPTION]... [PART]...
#
#   --release TREE   the release's sources, with its game built as TREE/build/connect4
#   --game FILE      today's game
#   --library FILE   today's shared library, built by g++ with -g
#
# What is not given is built under build/release/, and kept for the next run.
# The parts are commands, files, link and library, and self-test, which shows that each can fail.
# The default is all five. The part "prepare" only builds the release.
set -euo pipefail
commit=1d093123beb15ae990c57b35a637120da1f820d2
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
cache=$root/build/release
tree='' game='' library='' parts=()

die() { echo "release check: $*" >&2 && exit 2; }

while (($#)); do
  case $1 in
    --release | --game | --library)
      [ -e "${2:-}" ] || die "$1 needs something that exists, not '${2:-}'"
      case $1 in
        --release) tree=$(realpath "$2") ;;
        --game) game=$(realpath "$2") ;;
        --library) library=$(realpath "$2") ;;
      esac
      shift
      ;;
    prepare | commands | files | link | library | self-test) parts+=("$1") ;;
    *) die "'$1' is neither a part nor an option; see the head of $0" ;;
  esac
  shift
done
((${#parts[@]})) || parts=(commands files link library self-test)
needs_library() { [[ " ${parts[*]} " =~ \ (prepare|library|self-test)\  ]]; }

# build TREE FOLDER FLAGS TARGET: in FOLDER, whatever the caller's own make has been told.
build() {
  env -u MAKEFLAGS -u MAKEFILES make -s -j"$(getconf _NPROCESSORS_ONLN)" -C "$1" \
    CXX=g++ BUILD="$2" CXXFLAGS="$3" "$2/$4"
}
# abidiff reads the types from the debugging information. Only the searches need to be quick.
build_library() {
  local version
  version=$(sed -n 's/.* version = "\(.*\)";/\1/p' "$1/include/connect4/version.hpp")
  build "$1" "$2" '-O1 -g -fno-var-tracking' "libconnect4.so.$version" >&2 || exit 2
  echo "$2/libconnect4.so.$version"
}
# The library first, so that the game shares its optimised objects.
build_game() {
  build_library "$@" >/dev/null
  build "$1" "$2" -O0 connect4
}

unpack_release() {
  git -C "$root" cat-file -e "$commit^{commit}" 2>/dev/null ||
    die "the history lacks the release, commit ${commit:0:7}; in a shallow clone, run git fetch --unshallow"
  rm -rf "$cache/unpacking"
  mkdir -p "$cache/unpacking"
  git -C "$root" archive "$commit" Makefile include src | tar -x -C "$cache/unpacking"
  mv "$cache/unpacking" "$cache/source"
}

if [ -n "$tree" ]; then
  release_game=$tree/build/connect4
  [ -x "$release_game" ] || die "$release_game has not been built"
  ! needs_library || release_library=$(build_library "$tree" "$cache/given")
else
  tree=$cache/source release_game=$cache/first/connect4
  [ -d "$tree" ] || unpack_release
  release_library=$(build_library "$tree" "$cache/first")
  build_game "$tree" "$cache/first"
fi
[ "${parts[*]}" != prepare ] || exit 0

if [ -z "$library" ] && [[ " ${parts[*]} " == *' library '* ]]; then
  library=$(build_library "$root" "$cache/today")
fi
if [ -z "$game" ]; then
  build_game "$root" "$cache/today"
  game=$cache/today/connect4
fi

export OLD_GAME=$release_game OLD_LIBRARY=${release_library:-} OLD_TREE=$tree
export NEW_GAME=$game NEW_LIBRARY=$library NEW_TREE=$root
status=0
for part in "${parts[@]}"; do
  [ "$part" = prepare ] || bash "$here/$part.sh" || status=1
done
exit $status
