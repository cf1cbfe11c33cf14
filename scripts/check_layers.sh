#!/usr/bin/env bash
# Checks that each folder includes only the public headers and the folders named beside it.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
check() {
  local folder=$1 allowed=$2
  shift 2
  if grep -rnE "$@" '^#include "[^"]*/' "$folder" | grep -vE "#include \"(tessera|$allowed)/"; then
    echo "$folder may include only: tessera|$allowed" >&2
    status=1
  fi
}

check include tessera
check src/core core
check src/geometry 'geometry|core'
check src/square 'square|core|geometry'
check src/pack 'pack|core|geometry|square'
check src/assembly 'assembly|core|geometry|pack'
check src/design 'design|core|geometry|pack'
check src/sudoku 'sudoku|core'
check src/contest 'contest|core|geometry'
check src/grading 'grading|core|geometry|square|formats'
check src/formats 'formats|core|geometry|square|pack|design|sudoku|contest'
check src/render 'render|core|geometry|sudoku|formats'

# Front ends reach the engines through the public headers. Only checkpoints need more.
front_end='core|geometry|formats|render'
check bindings/js/engine "$front_end"
check bindings/python/core "$front_end"
check src/cli "cli|grading|$front_end" --exclude-dir=long_count
check src/cli/long_count "cli|pack/counting|assembly|$front_end"
# The drop-in programs link these with nothing but the main job.
check src/cli/io 'cli/io|core|formats/text'
check src/cli/drop_in 'cli/drop_in|cli/io|formats/tetromino'
exit "$status"
