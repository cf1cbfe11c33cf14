#!/usr/bin/env bash
# Runs the GNU parallel recipe with a worker that is killed, then again, and checks the total.
# Then gives both recipes odd names and a folder of another count, with a stand-in for sbatch.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "test_parallel: $1" >&2
  exit 1
}

# Stands in for tessera. Shard 2's first worker gets SIGKILL as soon as it has saved a checkpoint.
mkdir "$scratch/bin"
cat >"$scratch/bin/tessera" <<'WRAPPER'
#!/usr/bin/env bash
if [[ " $* " != *" --shard 2/4 "* || -e $SCRATCH/killed ]]; then exec "$TESSERA" "$@"; fi
"$TESSERA" "$@" &
until [[ -e $SCRATCH/shards/2.checkpoint || -z $(jobs -r) ]]; do sleep 0.005; done
kill -KILL $! && touch "$SCRATCH/killed"
wait $!
WRAPPER
chmod +x "$scratch/bin/tessera"
export SCRATCH=$scratch TESSERA=$PWD/build/bin/tessera PATH=$scratch/bin:$PATH
export PARALLEL_HOME=$scratch/parallel

recipe() {
  examples/cluster/parallel.sh examples/bedlam.toml 4 "$scratch/shards" --distinct-by-rotation
}

if recipe; then fail "the recipe succeeded although a worker was killed"; fi
[[ -e $scratch/killed ]] || fail "no worker was killed"
total=$(recipe)
[[ $total == 19186 ]] || fail "the total is $total, not 19186"
runs=$(($(wc -l <"$scratch/shards/joblog") - 1))
[[ $runs == 5 ]] || fail "$runs workers ran, not 5: only the killed one should run twice"
echo "test_parallel: $total after a killed worker"

# Runs each job at once, by /bin/sh as Slurm does.
cat >"$scratch/bin/sbatch" <<'STAND_IN'
#!/usr/bin/env bash
tasks=1
while (($#)); do
  case $1 in
    --array) tasks=${2#1-} ;;
    --output) log=$2 ;;
    --wrap) job=$2 ;;
  esac
  shift
done
[[ ${log//%[%a]/} != *%* ]] || exit 1
for task in $(seq "$tasks"); do
  name=${log/%\%a.log/$task.log}
  SLURM_ARRAY_TASK_ID=$task /bin/sh -c "$job" >"${name//%%/%}" 2>&1
done
echo '7;cluster'
STAND_IN
chmod +x "$scratch/bin/sbatch"

examples=$PWD/examples
cd "$scratch"
export LC_ALL=C
puzzle=$'w\303\274rfel \'{}\' $x\n&.toml'

# Usage: total_by RECIPE SHARDS [COUNT FLAGS...]
total_by() {
  local folder="-$1 100% {#} '$puzzle" printed
  printed=$("$examples/cluster/$1.sh" "$puzzle" "$2" "$folder" "${@:3}") || return
  if [[ $1 == slurm ]]; then cat "./$folder/total"; else echo "$printed"; fi
}

expect_refusal() {
  local status=0
  total_by "$@" >printed 2>said || status=$?
  [[ $status == 2 && ! -s printed ]] || fail "$* was not refused"
  grep -q 'is of a count' said || fail "$* failed for another cause: $(cat said)"
}

for recipe in parallel slurm; do
  cp "$examples/soma.toml" "$puzzle"
  [[ $(total_by $recipe 2 --distinct) == 240 ]] || fail "$recipe.sh lost an odd name"
  expect_refusal $recipe 2
  expect_refusal $recipe 3 --distinct
  cp "$examples/pentominoes-3x20.toml" "$puzzle"
  rm ./-$recipe*/question # As an earlier release left its folders.
  expect_refusal $recipe 2 --distinct
  { echo '# The same puzzle.' && cat "$examples/soma.toml"; } >"$puzzle"
  [[ $(total_by $recipe 2 --distinct) == 240 ]] || fail "$recipe.sh does not resume"
  echo "test_parallel: $recipe.sh keeps odd names, and refuses another count"
done
