#!/usr/bin/env bash
# Usage: scripts/with_tool.sh emscripten|node|python COMMAND...
# Runs a command with Emscripten 4 or a recent Node.js on the PATH, or with the tools that build a
# wheel on python3's path. Missing ones come from conda-forge, once, and stay in the user's cache.
set -euo pipefail

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tessera

have() { command -v "$1" >/dev/null 2>&1; }

# Debian 12's Emscripten 3 lacks parts of the C++20 library.
has_emscripten() {
  have emcc && [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9])\. ]]
}

# The versions that both Vite and ESLint run on.
has_node() {
  have node && have npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19) ? 0 : 1)'
}

has_python() {
  python3 -c 'import nanobind, pip, scikit_build_core' 2>/dev/null
}

# provide FOLDER WHAT PACKAGE...
provide() {
  local folder=$1 what=$2 manager
  shift 2
  [[ -e $folder/.complete ]] && return
  for manager in micromamba mamba conda; do
    have "$manager" || continue
    echo "Installing $what from conda-forge into $folder" >&2
    rm -rf "$folder"
    "$manager" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
    touch "$folder/.complete"
    return
  done
  echo "This needs $what." >&2
  echo "Install them, or install micromamba, mamba or conda and run this again:" >&2
  echo "they are then installed from conda-forge into $folder" >&2
  exit 1
}

tool=$1
shift
if "has_$tool"; then
  :
elif [[ $tool == python ]]; then
  version=$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')
  provide "$cache/python-$version" "pip, nanobind and scikit-build-core" \
    "python=$version" pip 'nanobind>=2.5' 'scikit-build-core>=0.10'
  export PYTHONPATH=$cache/python-$version/lib/python$version/site-packages
else
  provide "$cache/emscripten" "Emscripten 4 and Node.js (20.19, 22.13, 24 or later)" \
    'emscripten=4' 'nodejs>=24'
  PATH=$cache/emscripten/bin:$PATH
fi
exec "$@"
