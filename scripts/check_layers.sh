#!/usr/bin/env bash
# Checks that each folder of src/ includes only itself and the folders that it may depend on.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
while read -r folder allowed; do
  [[ -d src/$folder ]] || continue
  if grep -rnE '^#include "' "src/$folder" | grep -vE "#include \"(tessera|$folder|$allowed)/"; then
    echo "src/$folder may include only: $allowed" >&2
    status=1
  fi
done <<'LAYERS'
core core
geometry core
square core|geometry
pack core|geometry|square
sudoku core
contest core|geometry
grading core|geometry|square|formats
formats core|geometry|square|pack|sudoku|contest
render core|geometry|sudoku|formats
LAYERS
exit "$status"
