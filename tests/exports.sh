#!/usr/bin/env bash
# exports.sh INCLUDE LIBRARY: the shared library exports all that the headers in the folder INCLUDE
# leave to it, and no name that they lack. It needs clang.
set -euo pipefail
export LC_ALL=C
include=$1 library=$2
fail() { echo "exports test: $*" >&2 && exit 1; }

# The symbols of the functions that are declared without a body, and of the errors' types.
declared() {
  (cd "$include" && printf '#include <%s>\n' connect4/*.hpp) |
    clang++ -std=c++20 -I"$include" -fsyntax-only -Xclang -ast-dump=json -Xclang -ast-dump-filter=connect4 -x c++ - |
    awk -F '"' '
      $2 == "kind" && $4 ~ /^(Function|CXXMethod|CXXConstructor|CXXDestructor|CXXConversion)Decl$/ {
        if (symbol) print symbol
        symbol = ""; is_wanted = 1
      }
      $2 == "mangledName" && is_wanted { symbol = $4; is_wanted = 0 }
      $2 == "isImplicit" { is_wanted = 0 }
      $2 ~ /^(explicitlyDefaulted|explicitlyDeleted|pure)$/ || $4 == "CompoundStmt" { symbol = ""; is_wanted = 0 }
      END { if (symbol) print symbol }'
  sed -n 's/^class \([A-Za-z]*\) : .*/\1/p' "$include/connect4/error.hpp" |
    while read -r error; do echo "_ZTIN8connect4${#error}${error}E"; done
}

wanted=$(declared | sort -u)
[[ $wanted == *library_version* ]] || fail "the headers were not understood"
exported=$(nm -DP --defined-only "$library" | sed 's/[@ ].*//' | sort -u)
missing=$(comm -23 <(echo "$wanted") <(echo "$exported"))
[ -z "$missing" ] || fail "declared but not exported; see src/make/exports.map:"$'\n'"$(c++filt <<<"$missing")"

for name in $(c++filt -p <<<"$exported" | sed -n 's/^[a-z ]*connect4::\([A-Za-z_:~]*\).*/\1/p' | tr -s ':~' '\n' | sort -u); do
  grep -qrw "$name" "$include" || fail "$name is exported but not public"
done
echo "exports test: all $(wc -l <<<"$wanted") declared symbols are exported"
