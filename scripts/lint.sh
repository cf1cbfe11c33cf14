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
files '\.sh$|^\.ci/run$' | xargs -r shellcheck -x
files '\.py$' | xargs -r /usr/bin/python3 -m flake8 --max-line-length 100
files '\.py$' | xargs -r /usr/bin/python3 -m mypy --strict
scripts/check_layers.sh

# clang-tidy cannot read GCC's precompiled headers, so it has compile commands of its own.
cmake -S . -B build/lint --log-level=WARNING -DTESSERA_TESTS=ON -DTESSERA_BENCH=ON \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
files '\.cpp$' | xargs -r -n 1 -P "$(nproc)" scripts/tidy.sh
