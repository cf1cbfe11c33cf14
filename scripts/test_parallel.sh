#!/usr/bin/env bash
# Runs the GNU parallel recipe with a worker that is killed, then again, and checks the total.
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
