#!/usr/bin/env bash
# Each part can fail: it is shown the release itself with one fault added, and must name that fault.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"
export STOP_AT_FIRST=yes NEW_GAME=$work/doctored NEW_TREE=$OLD_TREE

# check PART: that part, on whatever now stands for today's build.
check() {
  case $1 in
    link | interface) PART=$1 bash "$here/$1.sh" ;;
    *) PART=$1 bash "$here/kept.sh" ;;
  esac
}

# notices 'WORDS OF THE FAILURE' PART
notices() {
  local status=0
  check "$2" >log 2>&1 || status=$?
  ((status == 1)) || : >log
  holds "$2 did not notice: $1" grep -qF "FAILED: $1" log
}

# doctor <<SCRIPT: the game is now this script, in which "real" runs the release.
doctor() {
  { printf '#!/usr/bin/env bash\nset -o pipefail\nreal() { %q "$@"; }\n' "$OLD_GAME" && cat; } >"$NEW_GAME"
  chmod +x "$NEW_GAME"
}

doctor <<'END'
real "$@" | tr X x
END
notices 'it does not print' commands
doctor <<'END'
real "$@" && exit 3
END
notices 'connect4 move' commands
doctor <<'END'
real "$@" | sed 's/"inarow"/"connect"/'
END
notices 'it does not print' commands
doctor <<'END'
real "$@" | sed 's/^{"game"/{"added":1,"game"/'
END
holds "JSON may gain fields" check commands >/dev/null
doctor <<'END'
sed -i 's/^undone.*/undone =/' "$HOME"/.local/state/connect4/*/*.game 2>/dev/null
real "$@"
END
notices 'it does not print' files
doctor <<'END'
if [ "$1" = join ]; then real join "${2:0:5}2222-2222" "${@:3}"; else real "$@"; fi
END
notices 'the guest (new) never said' link

# small_library NAME SED-SCRIPT: one of the release's files as a library, it and the headers edited.
small_library() {
  cp -r "$OLD_TREE/include" "$1"
  cp "$OLD_TREE/src/engine/coach/verdicts.cpp" "$1"
  sed -i "$2" "$1"/connect4/* "$1/verdicts.cpp"
  g++ -std=c++20 -g -shared -fPIC -fvisibility-inlines-hidden -I"$1" -Wl,-soname,libconnect4.so.1 \
    -Wl,--version-script="$OLD_TREE/src/make/exports.map" "$1/verdicts.cpp" -o "$1.so"
  NEW_LIBRARY=$work/$1.so
}

small_library plain ''
notices "the release's program does not run" client
export OLD_LIBRARY=$NEW_LIBRARY
small_library grown 's/TakeDraw };/TakeDraw, Added };/; /^Verdict verdict_on.*{$/i int parse_added() { return 0; }'
holds "additions are allowed" check interface >/dev/null
small_library renumbered 's/{ Loss, Draw, Win }/{ Draw, Loss, Win }/'
notices abidiff interface
# This type is reached only through a vector.
small_library widened '/^struct ReviewedMove/a int added = 0;'
notices abidiff interface
# A symbol's name does not hold its return type.
small_library retyped 's/optional<int> accuracy/optional<long> accuracy/'
notices abidiff interface
finish
