#!/usr/bin/env bash
# Usage: parallel.sh PUZZLE SHARDS FOLDER [COUNT FLAGS...]
# Counts in shards with GNU parallel and prints the total. After any failure, run it again:
# finished shards are skipped and the others resume from their checkpoints. A FOLDER that holds
# another count is refused.
#
# HOSTS names other machines, as for --sshlogin: HOSTS=:,node1,node2 (":" is this one). Each needs
# tessera on its PATH, and must see the working folder at the same path.
set -euo pipefail

# shellcheck source=examples/cluster/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"

seq "$shards" | parallel --joblog "$folder/joblog" --resume-failed \
  --sshlogin "${HOSTS:-:}" --workdir "$PWD" \
  "$count --shard {}/$shards --checkpoint $files/{}.checkpoint > $files/{}.json"

tessera merge "$folder"/*.json
