// One case or more for each row of docs/limits.md that input can pass.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

#ifdef TESSERA_SANITIZED
// Sanitizers reserve terabytes of address space, and slow everything down.
const std::string caps;
#else
// 400 MB of address space and 5 s of processor time, which a busy machine does not use up.
const std::string caps = "ulimit -v 400000 -t 5\n";
#endif

const std::string makers = R"sh(
repeat() { yes -- "$2" | head -n "$1"; }
in_a_row() { repeat "$1" "$2" | tr -d '\n'; }
blocks() { repeat $((5 * $1 - 1)) $'##..\n##..\n....\n....\n'; }
burr() { echo "<puzzle><shapes>$1</shapes><problems><problem><result id='0'/><shapes>$2</shapes>"\
  "</problem></problems></puzzle>"; }
resume() { cat >"$0.json" && tessera count examples/soma.toml --checkpoint "$0.json"; }
cube="<voxel x='1' y='1' z='1'>#</voxel>"
)sh";

struct Excess {
  const char* name;
  const char* command;
  const char* cause;
  int exit = 2;

  friend std::ostream& operator<<(std::ostream& out, const Excess& excess) {
    return out << excess.name;
  }
};

class Limit : public testing::TestWithParam<Excess> {};

TEST_P(Limit, IsRefusedQuicklyInLittleMemory) {
  const Outcome outcome = run(caps + makers + GetParam().command);
  EXPECT_EQ(outcome.exit, GetParam().exit);
  EXPECT_THAT(outcome.err, HasSubstr(GetParam().cause));
  if (GetParam().exit == 2) {
    EXPECT_EQ(outcome.out, "");
  }
}

TEST(Limits, ALongShapeThatIsNamedOftenIsReadOnce) {
  const Outcome outcome = run(caps + makers + R"sh(
    shape="<voxel x='1' y='1' z='1'>#$(in_a_row 1000 "$(printf %8000s)")</voxel>"
    burr "$shape" "$(repeat 256 "<shape id='0' count='1'/>")" | tessera count -)sh");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "0\n");
}

const Excess squares[] = {
    {"EndlessFile", "tessera square /dev/zero", "limit of 2 MiB"},
    {"EndlessFileForADropIn", "fillit /dev/zero", "limit of 2 MiB", 1},
    {"PiecesForFillit", "fillit <(blocks 27)", "more than 26 pieces", 1},
    {"PiecesForTheOptimizer", "tetris-optimizer <(blocks 53)", "more than 52 pieces", 1},
    {"PiecesForTheOriginal", "tetrisoptimizre <(blocks 53)", "more than 52 pieces", 1},
    {"CanonicalPieces", "blocks 53 | tessera square -", "52"},
    {"AnyPieces", "blocks 10001 | tessera square --any -", "more than 10000 pieces"},
    {"Side", R"(echo "piece = [{shape = '##', count = 2049}]" | tessera square -)", "64x64"},
    {"RandomPieces", "tessera random 10001", "1 to 10000"},
    {"CheckedPieces", "blocks 10001 | tessera check - /dev/null", "more than 10000 pieces"},
    {"CheckedCanonicalPieces", "blocks 53 | tessera check --canonical - /dev/null", "at most 52"},
    {"EndlessAnswer", "tessera check examples/sample.txt /dev/zero", "limit of 4 MiB"},
};

const Excess packings[] = {
    {"EndlessFile", "tessera count /dev/zero", "limit of 64 MiB"},
    {"BoardCells", R"(echo "board = '17x241'" | tessera count -)", "limit of 4096 cells"},
    {"HugeBoard", R"(echo "board = '99999x99999x99999'" | tessera count -)", "limit of 4096 cells"},
    {"PieceCells", R"sh(echo "piece = [{shape = '$(in_a_row 4097 '#')'}]" | tessera count -)sh",
     "limit of 4096 cells"},
    {"DrawnCells", R"sh(echo "board = '#$(in_a_row 1048576 .)'" | tessera count -)sh",
     "limit of 1048576 cells"},
    {"Kinds", R"(repeat 514 $'[[piece]]\nshape = "#"' | tessera count -)", "limit of 256 kinds"},
    {"Placements",
     R"sh(shape="{shape = \"##\n#.\n\n.#\", count = 'any'},"
          echo "board = '16x16x16'"$'\n'"piece = [$(in_a_row 256 "$shape")]" | tessera count -)sh",
     "the limit is 4000000"},
    {"PlacementCells",
     R"sh(shape="{shape = \"$(in_a_row 20 '####################\n')#\", count = 'any'},"
          echo "board = '64x64'"$'\n'"piece = [$(in_a_row 9 "$shape")]" | tessera count -)sh",
     "32000000 cells"},
    {"TomlBytes", "repeat 400000 'a = 1' | tessera count -", "limit of 2 MiB"},
    {"TomlDots", R"sh(echo "$(in_a_row 10001 a.)a = 1" | tessera count -)sh", "10000 dotted words"},
    {"TomlNesting", R"sh(echo "a = $(in_a_row 100000 '[')" | tessera count -)sh", "256"},
    {"BurrToolsBytes", "{ echo '<'; head -c 32M /dev/zero; } | tessera count -", "limit of 32 MiB"},
    {"BurrToolsUnpacked", "head -c 33M /dev/zero | gzip -1 | tessera count -", "limit of 32 MiB"},
    {"BurrToolsTags", "repeat 6000000 '<a/>' | tessera count -", "limit of 2000000 tags"},
    {"BurrToolsBox", R"(burr "<voxel x='99999' y='99999' z='99999'/>" | tessera count -)",
     "limit of 1048576 cells"},
    {"BurrToolsKinds", R"sh(burr "$cube" "$(repeat 257 '<shape/>')" | tessera count -)sh",
     "limit of 256 kinds"},
    {"DlxLine", "{ echo a; echo a; in_a_row 600000 'a '; } | tessera count -", "longer than 1 MiB"},
    {"DlxItems", "{ seq -s ' ' 32769; echo 1; } | tessera count -", "limit of 32768 items"},
    {"DlxOptions", "repeat 4000002 a | tessera count -", "limit of 4000000 options"},
    {"NamedBoard", R"(printf 'grid = "sphere"\nboard = "pyramid 90"' | tessera count -)",
     "limit of 4096 cells"},
    {"ApartSide", R"(printf 'board = "1x258x2"\npieces = "dominoes"' | tessera count - --apart)",
     "the limit is 256 each way"},
    {"ApartPieces",
     R"(printf 'board = "9x9x9"\npiece = [{shape = "#", count = 729}]' | tessera count - --apart)",
     "the limit is 512"},
    {"EndlessStart", "tessera solve examples/soma.toml --start /dev/zero", "limit of 4 MiB"},
    {"SweepSizes", "tessera count examples/soma.toml --board 1..65x1..64", "limit of 4096 sizes"},
    {"SweepRows",
     R"(echo "pieces = 'hexominoes'"$'\ndefaults.count = "0..1"' | tessera count - --board 6x6 --by-pieces)",
     "limit of 100000 rows"},
    {"Challenges", "tessera challenges examples/soma.toml --count 10001", "1 to 10000"},
    {"ChallengeCells",
     R"(echo "board = '64x64'"$'\npieces = "dominoes"' | tessera challenges - --count 977)",
     "the limit is 976 challenges"},
    {"Threads", "tessera count examples/soma.toml --threads 1025", "1 to 1024"},
    {"Sheet",
     "tessera solve examples/any-dominoes-8x8.toml --all --format svg --threads 1 >/dev/null",
     "the sheet is full", 3},
};

const Excess long_counts[] = {
    {"Shards", "tessera count examples/soma.toml --shard 1/100001", "1 to 100000"},
    {"EndlessShard", "tessera merge /dev/zero", "limit of 1 MiB"},
    {"CheckpointBytes", "head -c 65M /dev/zero | resume", "limit of 64 MiB"},
    {"CheckpointNumbers", "{ echo [; repeat 4200001 0,; } | resume", "too many values"},
    {"CheckpointObjects", "{ echo [; repeat 1000000 {},; } | resume", "too many values"},
};

const Excess large_sudokus[] = {
    {"EndlessLine", R"(yes 1 | tr -d '\n' | tessera sudoku solve --threads 1)",
     "longer than 1 MiB"},
    {"Size", "tessera sudoku generate --size 26", "4 to 25"},
    {"Box", "tessera sudoku generate --box 6x6", "at most 25 cells"},
    {"MinimalSize", "tessera sudoku generate --size 25 --minimal", "up to 16x16"},
    {"VariantSize", R"(echo '{"size":17,"grid":[]}' | tessera sudoku solve >/dev/null)", "4 to 16"},
    {"EndlessVariant", R"({ echo '{"size":9,"grid":[[{}'; yes ,{}; } | tessera sudoku solve)",
     "longer than 1 MiB"},
    {"UnpackedLink", "tessera sudoku solve tests/formats/long-link.txt >/dev/null",
     "limit of 1 MiB"},
    {"BookCount", "tessera sudoku book --count 10001", "1 to 10000"},
    {"EndlessBook", R"sh(yes "$(tail -n 1 examples/sudoku.txt)" | tessera sudoku book -)sh",
     "limit of 10000 puzzles"},
    {"BookTitle", R"sh(tessera sudoku book --title "$(in_a_row 301 a)")sh", "limit of 300 bytes"},
    {"EndlessPlan", "yes '# and on' | tessera sudoku book --plan -", "1 MiB"},
    {"BookPage", "tessera sudoku book --page 49x49in", "3 to 48 inches"},
    {"BookGutter", "tessera sudoku book --gutter 2.1in", "0 to 2in"},
    {"BookCells", "tessera sudoku book --size 25 --page a6 --per-page 6", "3 mm"},
    {"PseudokuBlanks", "tessera pseudoku 1,2,3,4 17", "0 to 16"},
    {"UniquePseudokuBlanks", "tessera pseudoku 1,2,3,4 13 --unique", "more than 12 blanks"},
};

const Excess contests[] = {
    {"EndlessInput", "yes 1 | tessera contest sawtooth", "limit of 16 MiB"},
    {"Number", "tessera contest score 9223372036854775808 1", "64 bits"},
    {"Palindromes", "tessera contest palindromes 101", "to 100"},
    {"EndlessJigsaw", "tessera contest jigsaw /dev/zero", "limit of 1 MiB"},
    {"JigsawPieces", R"(repeat 54 $'A\n' | tessera contest jigsaw)", "more than 26 pieces"},
    {"JigsawSide", "echo A | tessera contest jigsaw --size 33x1", "1 to 32"},
    {"Folds", "repeat 21 H+ | tessera contest fold", "1 to 20"},
    {"Term", "tessera contest tribonacci 1000000000000000001", "1 to 1000000000000000000"},
    {"Digits", "tessera contest tribonacci 5 --digits 1001", "1 to 1000"},
};

INSTANTIATE_TEST_SUITE_P(Square, Limit, testing::ValuesIn(squares),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Pack, Limit, testing::ValuesIn(packings),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(LongCount, Limit, testing::ValuesIn(long_counts),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Sudoku, Limit, testing::ValuesIn(large_sudokus),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Contest, Limit, testing::ValuesIn(contests),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace tessera::test
