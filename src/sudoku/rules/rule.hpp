#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tessera/sudoku_variants.hpp"

namespace tessera::sudoku::variants {

class Poster;

/// Which members of a `Rule` a kind uses.
enum class Layout : std::uint8_t { grid, cell, group, two_cells, line, outside };

/// Words about a rule: the same for all of its kind, or made from the rule.
class Words {
 public:
  using Make = std::string (*)(const Puzzle&, const Rule&);

  constexpr Words(const char* fixed) : fixed_(fixed) {}  // NOLINT(google-explicit-constructor)
  constexpr Words(Make make) : make_(make) {}            // NOLINT(google-explicit-constructor)

  std::string operator()(const Puzzle& puzzle, const Rule& rule) const {
    return make_ != nullptr ? make_(puzzle, rule) : fixed_;
  }

 private:
  const char* fixed_ = "";
  Make make_ = nullptr;
};

/// All that the engine knows of a kind of rule. Each is defined by one file of this folder.
struct RuleType {
  std::string_view noun;     ///< "cage", "thermometer", "anti-knight rule".
  std::string_view heading;  ///< "Killer", "Thermo". Kinds that go together share one.
  Layout layout;
  /// Says how it prunes, as constraints.
  void (*post)(const Rule&, Poster&);
  /// The rule for a player, in sentences. Rules that read alike are told once.
  Words words;
  /// What this one rule demands, to follow its name: "adds up to 15 without repeats".
  Words demand;
  /// What is wrong with it, to follow its name; empty if nothing is.
  Words fault = "";
};

const RuleType& type_of(RuleKind kind);

/// Whether the extra regions all have the shape of a box, as in a windoku.
bool has_windows(const Puzzle& puzzle);
bool has_dots(const Puzzle& puzzle);

// Faults that several kinds share. Each is empty if there is none.
std::string repeat_fault(const std::vector<Cell>& cells);
std::string length_fault(const Puzzle& puzzle, const Rule& rule);  ///< More cells than digits.
std::string zero_fault(const Puzzle& puzzle, const Rule& rule);

/// "r2c7".
std::string name_of(Cell cell);

/// "1, 2 and 5".
std::string listed_digits(const std::vector<int>& digits, const char* last_word);

/// "the cage at r1c1", "the sandwich clue at r0c3", "the anti-knight rule".
std::string name_of(const Rule& rule);

/// Why a rule prunes, as a clause: "the cage at r1c1 adds up to 15 without repeats".
std::string reason_of(const Puzzle& puzzle, const Rule& rule);

}  // namespace tessera::sudoku::variants
