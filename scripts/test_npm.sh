#!/usr/bin/env bash
# Usage: scripts/test_npm.sh, after `make all npm`
# Installs the tarball in a project outside the checkout. There it checks the types of the package's
# tests and of the examples in docs/javascript.md, runs them, and compares what each example prints
# with the text block that follows it.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

cp -r examples/* bindings/js/tests/*.ts "$project"
awk -v stem="$project/example_" '
  /^```js$/ { file = stem (++number) ".mts"; next }
  /^```text$/ { file = stem number ".out"; next }
  /^```/ { file = "" }
  file { print > file }
' docs/javascript.md

cd "$project"
echo '{"type": "module"}' >package.json
npm install --offline --no-audit --no-fund "$root"/build/npm/tessera-puzzles-*.tgz
"$root/web/node_modules/.bin/tsc" --strict --module nodenext --target es2022 --skipLibCheck \
  --typeRoots "$root/web/node_modules/@types" --types node ./*.ts ./*.mts

PATH=$root/build/bin:$PATH node --test --test-concurrency=1 ./*.test.js
for source in example_*.mts; do
  # The page's own text is run, so that it is JavaScript. A script must end by itself.
  timeout 60 node --input-type=module <"$source" | diff -u "${source%.mts}.out" -
  echo "docs/javascript.md: ${source%.mts} prints what the page says"
done
