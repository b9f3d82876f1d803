#!/usr/bin/env bash
# Between the release's shared library and today's, abidiff finds nothing but additions.
# shellcheck source=tests/release/common.sh
. "$(dirname "$0")/common.sh"

has_types() { [[ $(readelf -S -W "$1") == *.debug_info* ]]; }

# Without the types abidiff would compare the symbols alone, and say nothing of it.
holds "the release's library was built with -g" has_types "$OLD_LIBRARY"
holds "today's library was built with -g" has_types "$NEW_LIBRARY"
holds "abidiff finds only additions" abidiff --no-added-syms --no-default-suppression \
  --suppressions "$here/private.abignore" "$OLD_LIBRARY" "$NEW_LIBRARY" >report
((failures == 0)) || head -n 60 report >&2
finish
