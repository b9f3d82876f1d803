#!/bin/sh
# Prints one translation unit that holds all the given sources.
set -eu

# A test file or a program gets a namespace to itself, so its headers must have been seen outside that.
stands_alone() { case $1 in *_test.cpp | *_bench.cpp | src/tools/*) ;; *) false ;; esac }

echo '// NOLINTBEGIN(bugprone-suspicious-include)'
for source in "$@"; do
  if stands_alone "$source"; then grep '^#include' "$source" | grep -v '\.inc"'; fi
done | awk '!seen[$0]++'
number=0
for source in "$@"; do
  number=$((number + 1))
  if stands_alone "$source"; then
    printf 'namespace file%d {\n#include "%s"\n}\n' "$number" "$source"
  else
    printf '#include "%s"\n' "$source"
  fi
done
echo '// NOLINTEND(bugprone-suspicious-include)'
