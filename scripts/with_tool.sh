#!/usr/bin/env bash
# Usage: scripts/with_tool.sh emscripten|node COMMAND...
# Runs a command with Emscripten 4, or a recent Node.js, on the PATH. When the PATH has none, both
# come from one conda-forge environment, made once and kept in the user's cache.
set -euo pipefail

environment=${XDG_CACHE_HOME:-$HOME/.cache}/tessera/emscripten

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

make_environment() {
  local manager
  for manager in micromamba mamba conda; do
    have "$manager" || continue
    echo "Installing Emscripten 4 and Node.js from conda-forge into $environment" >&2
    rm -rf "$environment"
    "$manager" create --yes --quiet --prefix "$environment" --override-channels \
      --channel conda-forge 'emscripten=4' 'nodejs>=24' >&2
    touch "$environment/.complete"
    return
  done
  echo "The web page needs Emscripten 4 and Node.js 20.19, 22.13, 24 or later." >&2
  echo "Put them on the PATH, or install micromamba, mamba or conda and run this again:" >&2
  echo "they are then installed from conda-forge into $environment" >&2
  exit 1
}

tool=$1
shift
if ! "has_$tool"; then
  [[ -e $environment/.complete ]] || make_environment
  PATH=$environment/bin:$PATH
fi
exec "$@"
