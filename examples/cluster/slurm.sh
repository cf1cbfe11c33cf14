#!/usr/bin/env bash
# Usage: slurm.sh PUZZLE SHARDS FOLDER [COUNT FLAGS...]
# Submits the shards as a Slurm job array, then a job that merges them into FOLDER/total once all
# have succeeded. If some fail or run out of time, run it again: each resumes from its checkpoint.
#
# The nodes need tessera on their PATH and must share the working folder. Choose a partition and a
# time limit with SBATCH_PARTITION and SBATCH_TIMELIMIT.
set -euo pipefail

puzzle=$1 shards=$2 folder=$3
shift 3
mkdir -p "$folder"

count=$(printf '%q ' tessera count "$puzzle" --threads 1 "$@")
files=$(printf '%q' "$folder")
task=\$SLURM_ARRAY_TASK_ID
array=$(sbatch --parsable --array "1-$shards" --requeue --output "$folder/%a.log" \
  --wrap "exec $count --shard $task/$shards --checkpoint $files/$task.checkpoint > $files/$task.json")

sbatch --dependency "afterok:${array%%;*}" --kill-on-invalid-dep yes --output "$folder/merge.log" \
  --wrap "tessera merge $files/*.json > $files/total"
