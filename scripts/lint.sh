#!/usr/bin/env bash
# Usage: scripts/lint.sh [PATH...]
# Runs the linters and mypy on these paths, or on everything.
set -euo pipefail
cd "$(dirname "$0")/.."

paths=("$@")
files() {
  git ls-files --cached --others --exclude-standard -- "${paths[@]}" | grep -E "$1" || true
}

files '\.[ch]pp$' | xargs -r clang-format --dry-run --Werror
files '\.sh$|^\.ci/' | xargs -r shellcheck -x
files '\.py$' | xargs -r /usr/bin/python3 -m flake8 --max-line-length 100
files '\.py$' | { grep -v /tests/ || true; } | xargs -r /usr/bin/python3 -m mypy
scripts/check_layers.sh

# clang-tidy reads only its own compiler's precompiled headers.
scripts/with_tool.sh python cmake -S . -B build/tidy -G Ninja --log-level=WARNING \
  -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_BUILD_TYPE=Debug \
  -DTESSERA_TESTS=ON -DTESSERA_BENCH=ON -DTESSERA_PYTHON=ON \
  -DPython_EXECUTABLE="$(command -v python3)" >/dev/null
# Ninja would first compile the library that their targets link.
ninja -C build/tidy -t targets all | grep -oE '^[^/][^:]*\.pch' |
  xargs ninja -C build/tidy -t commands -s | (cd build/tidy && xargs -d '\n' -n 1 -P "$(nproc)" sh -c)
# A file is checked as part of its module's unit, if it has one.
sed -nE 's/^ *"file": "(.*\/Unity\/.*)",?$/\1/p' build/tidy/compile_commands.json |
  xargs -d '\n' grep -H '^#include' >build/tidy/units.txt
files '\.cpp$' | while read -r file; do
  { grep -F "\"$PWD/$file\"" build/tidy/units.txt || echo "$file"; } | cut -d : -f 1
done | sort -u | xargs -d '\n' -r -n 1 -P "$(nproc)" scripts/tidy.sh
