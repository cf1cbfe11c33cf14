#!/usr/bin/env bash
# Usage: scripts/test_consumer.sh [CMAKE_FLAG...]
# Builds the examples of docs/library.md in a project outside the checkout, runs each, and compares
# what it prints with the text block that follows it.
set -euo pipefail
cd "$(dirname "$0")/.."

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
export CCACHE_BASEDIR=$project

cp -r tests/consumer/CMakeLists.txt examples/* "$project"
awk -v stem="$project/example_" '
  /^```cpp$/ { file = stem (++number) ".cpp"; next }
  /^```text$/ { file = stem number ".out"; next }
  /^```/ { file = "" }
  file { print > file }
' docs/library.md
for path in include/tessera/*.hpp; do
  header=${path##*/}
  echo "#include <tessera/$header>" >"$project/header_${header%.hpp}.cpp"
  if [[ $header != tessera.hpp ]] && ! grep -qF "tessera/$header" include/tessera/tessera.hpp; then
    echo "tessera.hpp leaves out $header" >&2
    exit 1
  fi
done

cd "$project"
cmake -S . -B build --log-level=WARNING --no-warn-unused-cli "$@"
cmake --build build --parallel "$(nproc)"
for source in example_*.cpp; do
  "build/${source%.cpp}" | diff -u "${source%.cpp}.out" -
  echo "docs/library.md: ${source%.cpp} prints what the page says"
done
