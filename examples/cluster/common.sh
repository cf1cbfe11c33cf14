# shellcheck shell=bash disable=SC2034
# What parallel.sh and slurm.sh share. Sourcing it reads their arguments, refuses a FOLDER that holds
# another count, and sets $shards, $folder, and for use in a command line $count and $files.

refuse() {
  echo "${0##*/}: $1" >&2
  exit 2
}

# Prints its arguments as words for any POSIX shell, in any locale. A brace is parted from what
# follows it, or GNU parallel might replace the two.
quoted() {
  local LC_ALL=C word quote="'\\''" brace="{''"
  for word; do
    word=${word//\'/"$quote"}
    printf "'%s' " "${word//\{/"$brace"}"
  done
}

# Usage: value_of KEY RECORD, where RECORD is the text of a checkpoint or a shard.
value_of() {
  [[ $2 =~ \"$1\":\ *\"?([0-9a-z]+) ]] && echo "${BASH_REMATCH[1]}"
}

(($# >= 3)) || refuse "give PUZZLE SHARDS FOLDER [COUNT FLAGS...]"
shards=$2 folder=$3 version=''
[[ $shards =~ ^0*([1-9][0-9]*)$ ]] || refuse "SHARDS must be a number from 1, not '$shards'"
shards=${BASH_REMATCH[1]}
[[ $folder == /* ]] || folder=./$folder
# One thread a shard: as many shards run at once as there are cores.
words=(tessera count "$1" --threads 1 "${@:4}")

# The last of so many shards has no job, so this only identifies the question. It goes by what the
# puzzle means: a file may be renamed, but not changed.
asked=$("${words[@]}" --shard 100000/100000)
for file in "$folder"/*.checkpoint "$folder"/*.json "$folder/question"; do
  [[ -s $file ]] || continue
  record=$(<"$file")
  for key in puzzle symmetry; do
    # What has no such key is a shard that was cut off, and will be written again.
    found=$(value_of $key "$record") || continue 2
    [[ $found == "$(value_of $key "$asked")" ]] ||
      refuse "$file is of a count with another $key; use another folder"
  done
  found=$(value_of shards "$record") || continue
  [[ $found == "$shards" ]] || refuse "$file is of a count in $found shards, not $shards"
  # A count that an earlier release began is finished by its rules.
  version=$(value_of split_version "$record") || continue
  [[ $version == "$(value_of split_version "$asked")" ]] || words+=(--split-version "$version")
  break
done

# Jobs may wait in a queue for long before the first of them saves a checkpoint.
mkdir -p "$folder"
[[ -s $folder/question ]] ||
  printf '{"puzzle":"%s","symmetry":"%s","shards":%s,"split_version":%s}\n' \
    "$(value_of puzzle "$asked")" "$(value_of symmetry "$asked")" "$shards" \
    "${version:-$(value_of split_version "$asked")}" >"$folder/question"

count=$(quoted "${words[@]}")
files=$(quoted "$folder")
files=${files% }
