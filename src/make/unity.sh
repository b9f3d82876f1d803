#!/bin/sh
# Prints one translation unit that holds all the given sources.
set -eu

echo '// NOLINTBEGIN(bugprone-suspicious-include)'
for source in "$@"; do
  case $source in
    # A test file gets a namespace to itself, so its headers must have been seen outside that.
    *_test.cpp) grep '^#include' "$source" ;;
  esac
done | awk '!seen[$0]++'
number=0
for source in "$@"; do
  number=$((number + 1))
  case $source in
    *_test.cpp) printf 'namespace file%d {\n#include "%s"\n}\n' "$number" "$source" ;;
    *) printf '#include "%s"\n' "$source" ;;
  esac
done
echo '// NOLINTEND(bugprone-suspicious-include)'
