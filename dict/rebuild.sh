#!/usr/bin/env bash
# Rebuilds english.dawg and common.dawg from Debian's scowl package: apt install scowl
set -euo pipefail
cd "$(dirname "$0")/.."
scowl=${SCOWL:-/usr/share/dict/scowl}
[ -d "$scowl" ] || { echo "$scowl is missing. Install it with: apt install scowl" >&2; exit 1; }
node scripts/ready.js

# build NAME LEVEL KIND...: the words of those kinds, up to that level of rarity, and those of NAME-added.txt,
# less those of NAME-removed.txt and exclude.txt.
build() {
  local name=$1 level=$2 lists=()
  shift 2
  for kind in "$@"; do
    for list in "$scowl/$kind"-words.*; do
      if [ "${list##*.}" -le "$level" ]; then lists+=("$list"); fi
    done
  done
  sed 's/#.*//' "dict/$name-added.txt" | tr -s ' ' '\n' |
    node dist/joggle.cjs build-dict "${lists[@]}" - --exclude dict/exclude.txt --exclude "dict/$name-removed.txt" -o "dict/$name.dawg"
}

build english 80 english american british british_z variant_{1,2,3} british_variant_{1,2}
build common 35 english american british british_z
cp /usr/share/doc/scowl/copyright dict/SCOWL-COPYRIGHT

# Each edition must still come out as it was released. If one doesn't, SCOWL may not be version 2020.12.07.
npm test -- test/tournament/earlier-lists.test.ts
