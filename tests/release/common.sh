# What the parts share. check.sh names the two builds in OLD_GAME, NEW_GAME and their like.
# shellcheck shell=bash
set -euo pipefail
# shellcheck disable=SC2034 # The parts use it.
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
checks=0
failures=0

# play old|new HOME ARGUMENT...: runs that build's game in a home and an environment of its own.
# The limit only keeps a hang from being endless.
play() {
  local program=${1^^}_GAME home=$work/$2
  shift 2
  timeout 120 env -i PATH="$PATH" LANG=C.UTF-8 TZ=UTC HOME="$home" USER="${USER_NAME:-ann}" \
    ${VISITOR:+SSH_USER_AUTH="$work/$VISITOR.key"} "${!program}" "$@"
}

# lines WORD...: a line each, as a player would type them. An underscore stands for a space.
lines() { printf '%s\n' "${@//_/ }"; }

# The saved games without their ids and times, which no two runs share.
games_in() { play "$1" "$2" games | cut -f2-8; }

fail() {
  failures=$((failures + 1))
  echo "release $RELEASE, $PART: FAILED: $*" >&2
  [ -z "${STOP_AT_FIRST:-}" ] || exit 1
}

# compare WHAT EXPECTED ACTUAL: two files, byte for byte.
compare() {
  checks=$((checks + 1))
  cmp -s "$2" "$3" && return
  diff -a -u -F '^\$ ' --label expected --label today "$2" "$3" | head -n 200 >&2 || true
  fail "$1"
}

# holds WHAT COMMAND...: the command succeeds.
holds() {
  checks=$((checks + 1))
  "${@:2}" || fail "$1"
}

finish() {
  echo "release $RELEASE, $PART: $((checks - failures)) of $checks passed (${SECONDS} s)"
  ((failures == 0))
}
