#!/usr/bin/env bash
# Installs the package that `make package` built, uses it away from the checkout, and removes it.
# It needs root, and will not touch a Tessera that is already installed.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD

fail() {
  echo "test_package.sh: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds and its output holds the text.
expect() {
  local text=$1 output
  shift
  output=$("$@") || fail "$* failed"
  [[ $output == *"$text"* ]] || fail "$* did not print $text: $output"
}

((EUID == 0)) || fail "run it as root"
if dpkg --status tessera >/dev/null 2>&1; then fail "tessera is installed already"; fi
packages=("$checkout"/build/tessera_*.deb)
[[ ${#packages[@]} == 1 && -f ${packages[0]} ]] || fail "build/ must hold one package: make package"
scripts/setup.sh package-test

scratch=$(mktemp -d)
trap 'dpkg --purge tessera; rm -rf "$scratch"' EXIT
dpkg --install "${packages[0]}"
cd "$scratch"
export PATH=/usr/bin:/bin:$PATH
examples=/usr/share/tessera/examples

for dependency in libc6 libcairo2 fonts-dejavu-core; do
  expect "$dependency" dpkg-query --show --showformat="\${Depends}" tessera
done

square=$("$checkout/build/bin/tetris-optimizer" "$checkout/examples/sample.txt")
expect "$square" tessera square $examples/sample.txt
for program in tetrisoptimizre tetris-optimizer fillit; do
  expect "$square" $program $examples/sample.txt
done
expect 240 tessera count $examples/soma.toml --distinct
tessera sudoku book $examples/sudoku.txt -o book.pdf
expect %PDF head -c 4 book.pdf

# Minimal systems tell dpkg to leave manuals out, so look in the package itself.
dpkg --extract "${packages[0]}" unpacked
for program in tessera tetrisoptimizre tetris-optimizer fillit; do
  mandoc -T lint -W error "unpacked/usr/share/man/man1/$program.1.gz"
done
expect --distinct fish -c 'complete --do-complete "tessera count --dis"'
# shellcheck disable=SC2016 # zsh expands it.
expect _tessera zsh -c 'autoload compinit; compinit -D -u; echo $_comps[tessera]'
zsh -n /usr/share/zsh/vendor-completions/_tessera

"$checkout/scripts/test_consumer.sh"
echo "The package works."
