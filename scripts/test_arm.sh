#!/usr/bin/env bash
# Cross-compiles the drop-in programs and the engines' tests for aarch64, and runs them under qemu.
# The programs must print what this machine's do, so run `make` first.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh run build test arm

# The linker drops what is never called, and with it the need for pugixml and zlib.
build() {
  cmake -S . -B "$@" --log-level=WARNING --toolchain tests/arm/toolchain.cmake -DTESSERA_WERROR=ON \
    -DCMAKE_BUILD_TYPE=Checked -DCMAKE_CXX_FLAGS="-O1 -ffunction-sections -fdata-sections" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections
  cmake --build "$1" --parallel "$(nproc)"
}

build build/arm-programs -DTESSERA_MINIMAL=ON
pieces=build/arm-programs/pieces.txt
for count in 2 5 9 12 16 20 26; do
  build/bin/tessera random "$count" --seed "$count" >$pieces
  for program in tetris-optimizer fillit tetrisoptimizre; do
    qemu-aarch64 "build/arm-programs/bin/$program" $pieces | diff <("build/bin/$program" $pieces) -
  done
done
echo "The drop-in programs print the same on Arm."

build build/arm-engines -DTESSERA_PROGRAMS=OFF -DTESSERA_INSTALL=OFF -DTESSERA_TESTS=ON \
  -DCMAKE_PROJECT_tessera_INCLUDE=tests/arm/libraries.cmake
# Emulation is slow, so the longest comparisons are left out. The published counts stay in.
slow='PackProperty.*:SideSearches.*:*OtherSolver.*:*.ListsEveryMinimalFour*:Doors.*:Peeler.*:*Listing.*'
slow+=':Estimate.*:*RandomEvidence.*:*RandomChallenges.*:*RandomBurr.*:*ChallengesOf.*'
GTEST_FILTER=-$slow GTEST_BRIEF=1 ctest --test-dir build/arm-engines --parallel "$(nproc)" --verbose \
  --timeout 900 --no-tests=error
