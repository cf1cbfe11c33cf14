#!/usr/bin/env bash
# Usage: scripts/setup.sh JOB...
# Installs what packages.txt lists for these jobs. Without apt, names what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

packages_for() {
  awk -v job="$1" '$1 == job { for (i = 2; i <= NF; i++) print $i }' packages.txt
}

have() { command -v "$1" >/dev/null 2>&1; }

has_header() { "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <$1>" >/dev/null 2>&1; }

# Whether what a package provides is there, however it was installed.
is_present() {
  case $1 in
    g++) have "${CXX:-c++}" && return ;;
    make | cmake) have "$1" && return ;;
  esac
  if have apt-get; then
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" 2>/dev/null) == installed* ]]
    return
  fi
  case $1 in
    libcli11-dev) has_header CLI/Version.hpp ;;
    libfmt-dev) has_header fmt/core.h ;;
    libtomlplusplus-dev) has_header toml++/toml.h ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    libpugixml-dev) has_header pugixml.hpp ;;
    zlib1g-dev) has_header zlib.h ;;
    libboost-dev) has_header boost/version.hpp ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    libcairo2-dev) pkg-config --exists cairo 2>/dev/null ;;
    libpango1.0-dev) pkg-config --exists pangocairo 2>/dev/null ;;
    lib3mf-dev) pkg-config --exists lib3MF 2>/dev/null ;;
    fonts-*) true ;;
    *) have "$1" ;;
  esac
}

missing=()
for job in "$@"; do
  for package in $(packages_for "$job"); do
    is_present "$package" || missing+=("$package")
  done
done
((${#missing[@]})) || exit 0

if ! have apt-get; then
  echo "These seem to be missing (Debian's names): ${missing[*]}" >&2
  echo "Install them with your package manager if the build fails." >&2
  exit 0
fi

as_root=()
if ((EUID != 0)); then
  if ! have sudo; then
    echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo)
fi
echo "Installing missing packages with apt-get: ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
