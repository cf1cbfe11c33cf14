#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [--seconds N] [READER...]
# Fuzzes these readers, or all, under AddressSanitizer and UBSan. Without --seconds, each gets a
# short run that is the same every time. With it, each runs so long and adds to its corpus.
# Corpora and findings are kept in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=build/fuzz
programs=build/clang-address-undefined/bin
seconds=
if [[ ${1:-} == --seconds ]]; then
  seconds=${2:?--seconds needs a number}
  shift 2
fi
readers=("$@")
if ((${#readers[@]} == 0)); then
  mapfile -t readers < <(basename --suffix=_fuzzer.cpp tests/fuzz/*_fuzzer.cpp)
fi

# Fills a new folder with the files that a reader starts from.
gather_seeds() {
  local reader=$1 seeds=$2
  rm -rf "$seeds"
  mkdir -p "$seeds"
  if [[ -d tests/fuzz/seeds/$reader ]]; then cp "tests/fuzz/seeds/$reader"/* "$seeds"; fi
  case $reader in
    tetromino) cp examples/sample.txt "$seeds" ;;
    toml | dlx) cp examples/*."$reader" "$seeds" ;;
    sudoku | jigsaw) cp "examples/$reader.txt" "$seeds" ;;
    checkpoint | shard) cp "tests/formats/long_count/$reader"-*.json "$seeds" ;;
    burrtools)
      cp tests/formats/pack/*.xmpuzzle "$seeds"
      gzip --keep --no-name "$seeds"/*.xmpuzzle
      ;;
  esac
  local first=("$seeds"/*)
  iconv -c -f UTF-8 -t UTF-16 "${first[0]}" >"$seeds/utf-16"
}

fuzz() {
  local reader=$1 seeds=$folder/seeds/$1 log=$folder/$1.log
  gather_seeds "$reader" "$seeds"
  # Compared values include addresses, which would make each run different.
  local run=(-seed=1 -runs=20000 -reload=0 -use_cmp=0)
  if [[ $seconds ]]; then
    mkdir -p "$folder/corpus/$reader"
    run=("-max_total_time=$seconds" "$folder/corpus/$reader")
  fi
  if "$programs/${reader}_fuzzer" -max_len=4096 -timeout=20 -rss_limit_mb=1024 \
    "-artifact_prefix=$folder/findings/$reader-" "${run[@]}" "$seeds" >"$log" 2>&1; then
    echo "$reader: $(tail -n 1 "$log")"
  else
    echo "$reader: FAILED"
    tail -n 60 "$log"
    return 1
  fi
}

make fuzzers SANITIZE=address,undefined
mkdir -p $folder/findings
export folder programs seconds
export -f gather_seeds fuzz
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "${readers[@]}" | xargs -n 1 -P "$(nproc)" bash -euc 'fuzz "$1"' -
