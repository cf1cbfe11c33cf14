#!/usr/bin/env bash
# Usage: scripts/test_python.sh, after `make all python`
# Installs the wheel outside the checkout. There it runs the package's tests and the examples in
# docs/python.md, and checks the examples' types.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -r examples/* bindings/python/tests/*.py "$project"
cd "$project"

python3 -m venv venv
venv/bin/pip install --quiet --no-index --disable-pip-version-check "$root"/build/python/*.whl
if ldd venv/lib/python*/site-packages/tessera/_core*.so | grep -vE "$project|vdso|ld-linux|lib(c|m|gcc_s|stdc..)\.so"; then
  echo "The wheel needs these libraries, and does not carry them." >&2
  exit 1
fi

PATH=$root/build/bin:$PATH venv/bin/python -m unittest
venv/bin/python -m doctest -o ELLIPSIS "$root/docs/python.md"
sed -nE 's/^(>>>|\.\.\.) //p' "$root/docs/python.md" >examples.py
/usr/bin/python3 -m mypy --config-file "$root/pyproject.toml" --python-executable venv/bin/python examples.py
