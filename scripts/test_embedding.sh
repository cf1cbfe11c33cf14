#!/usr/bin/env bash
# Embeds the last commit in another project through FetchContent. What only the programs and the
# tests need is hidden from CMake, to show that the library does without it.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh run build embedding
scripts/test_consumer.sh "-DREPOSITORY=file://$PWD" "-DCOMMIT=$(git rev-parse HEAD)" \
  -DCMAKE_CXX_COMPILER=clang++ -DTESSERA_WERROR=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,PkgConfig,GTest}=ON
