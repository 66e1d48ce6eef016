#!/usr/bin/env bash
# Lists the words of a dictionary that may be only names or abbreviations, by Debian's scowl package: apt install scowl
# Usage: dict/suspects.sh DICTIONARY [TRUSTED]. The words of the list TRUSTED are not suspects.
set -euo pipefail
export LC_ALL=C.UTF-8
scowl=${SCOWL:-/usr/share/dict/scowl}
words() { node "$(dirname "$0")/../dist/joggle.cjs" dict words "$1"; }

names() {
  cat "$scowl"/*-{upper,proper-names,abbreviations,roman-numerals}.* | iconv -f utf-8 -t ascii//TRANSLIT |
    tr A-Z a-z | sed 'p; s/$/s/'
}

{ words "$1" | grep -Fxf <(names); words "$1" | grep -v '[aeiouy]'; } | sort -u | grep -vFxf <([ -z "${2-}" ] || words "$2")
