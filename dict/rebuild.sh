#!/usr/bin/env bash
# Rebuilds english.dawg and common.dawg from Debian's scowl package: apt install scowl
set -euo pipefail
cd "$(dirname "$0")/.."
scowl=${SCOWL:-/usr/share/dict/scowl}
[ -d "$scowl" ] || { echo "$scowl is missing. Install it with: apt install scowl" >&2; exit 1; }
node scripts/ready.js

# build NAME LEVEL KIND...: the words of those kinds, up to that level of rarity, and those of NAME-added.txt.
build() {
  local name=$1 level=$2 lists=()
  shift 2
  for kind in "$@"; do
    for list in "$scowl/$kind"-words.*; do
      if [ "${list##*.}" -le "$level" ]; then lists+=("$list"); fi
    done
  done
  sed 's/#.*//' "dict/$name-added.txt" | tr -s ' ' '\n' |
    node dist/joggle.cjs build-dict "${lists[@]}" - --exclude dict/exclude.txt -o "dict/$name.dawg"
}

# keeps NAME CHECKSUM: an earlier list is today's less the added words, so it must come out as it was released.
keeps() {
  node dist/joggle.cjs build-dict "$1" --exclude "dict/$1-added.txt" -o "build/$1-earlier.dawg"
  [[ $(node dist/joggle.cjs dict info "build/$1-earlier.dawg") == *"$2"* ]] && return
  echo "The earlier list of $1 has changed. Either SCOWL is not version 2020.12.07, or an added word was in the list already." >&2
  exit 1
}

build english 80 english american british british_z variant_{1,2,3} british_variant_{1,2}
build common 35 english american british british_z
node scripts/ready.js
keeps english 2c6b6527
keeps common 227032be
cp /usr/share/doc/scowl/copyright dict/SCOWL-COPYRIGHT
