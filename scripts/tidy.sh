#!/usr/bin/env bash
# Usage: scripts/tidy.sh UNIT
# Runs clang-tidy, unless our files in this unit and the checks have passed together before.
set -euo pipefail
cd "$(dirname "$0")/.."

passed=${XDG_CACHE_HOME:-$HOME/.cache}/tessera/tidy
mapfile -t inputs < <(c++ -std=c++20 -MM -MG -nostdinc -Iinclude -Isrc -Itests -Ibench "$1" 2>/dev/null |
  grep -oE '[^ ]+\.[ch]pp')
key=$({ clang-tidy-22 --version; cat .clang-tidy "${inputs[@]}" 2>/dev/null || true; } | sha256sum)
stamp=$passed/${key%% *}
[[ -e $stamp ]] && exit 0

# Debian 12's default version also checks the system headers, which takes several times as long.
if ! report=$(clang-tidy-22 -p build/tidy --quiet --extra-arg=-Wno-unknown-warning-option "$1" 2>&1); then
  echo "$report"
  exit 1
fi
mkdir -p "$passed"
touch "$stamp"
