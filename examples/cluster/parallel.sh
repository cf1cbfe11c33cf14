#!/usr/bin/env bash
# Usage: parallel.sh PUZZLE SHARDS FOLDER [COUNT FLAGS...]
# Counts in shards with GNU parallel and prints the total. After any failure, run it again:
# finished shards are skipped and the others resume from their checkpoints.
#
# HOSTS names other machines, as for --sshlogin: HOSTS=:,node1,node2 (":" is this one). Each needs
# tessera on its PATH, and must see the working folder at the same path.
set -euo pipefail

puzzle=$1 shards=$2 folder=$3
shift 3
mkdir -p "$folder"

# One thread a shard: parallel runs as many shards at once as each machine has cores.
count=$(printf '%q ' tessera count "$puzzle" --threads 1 "$@")
files=$(printf '%q' "$folder")
seq "$shards" | parallel --joblog "$folder/joblog" --resume-failed \
  --sshlogin "${HOSTS:-:}" --workdir "$PWD" \
  "$count --shard {}/$shards --checkpoint $files/{}.checkpoint > $files/{}.json"

tessera merge "$folder"/*.json
