#!/usr/bin/env bash
# Usage: slurm.sh PUZZLE SHARDS FOLDER [COUNT FLAGS...]
# Submits the shards as a Slurm job array, then a job that merges them into FOLDER/total once all
# have succeeded. If some fail or run out of time, run it again: each resumes from its checkpoint.
# A FOLDER that holds another count is refused.
#
# This machine and the nodes need tessera on their PATH, and must share the working folder. Choose a
# partition and a time limit with SBATCH_PARTITION and SBATCH_TIMELIMIT.
set -euo pipefail

# shellcheck source=examples/cluster/common.sh
source "$(dirname "$(realpath "$0")")/common.sh"

# In the name of a log, Slurm replaces what follows a percent sign, and drops a backslash.
[[ $folder != *\\* ]] || refuse "Slurm cannot write logs to a folder with a backslash in its name"
logs=${folder//%/%%}
task=\$SLURM_ARRAY_TASK_ID
array=$(sbatch --parsable --array "1-$shards" --requeue --output "$logs/%a.log" \
  --wrap "exec $count --shard $task/$shards --checkpoint $files/$task.checkpoint > $files/$task.json")

sbatch --dependency "afterok:${array%%;*}" --kill-on-invalid-dep yes --output "$logs/merge.log" \
  --wrap "tessera merge $files/*.json > $files/total.part && mv $files/total.part $files/total"
