#pragma once

#include <string>
#include <string_view>

#include "tessera/sudoku_variants.hpp"

namespace tessera::sudoku::variants {

class Poster;

/// Which members of a `Rule` a kind uses.
enum class Layout : std::uint8_t { grid, cell, group, two_cells, line, outside };

/// All that the engine knows of a kind of rule. Each is defined by one file of this folder.
struct RuleType {
  std::string_view noun;     ///< "cage", "thermometer", "anti-knight rule".
  std::string_view heading;  ///< "Killer", "Thermo". Kinds that go together share one.
  Layout layout;
  /// Says how it prunes, as constraints.
  void (*post)(const Rule&, Poster&);
  /// The rule for a player, in sentences. Rules that read alike are told once.
  std::string (*words)(const Puzzle&, const Rule&);
  /// What this one rule demands, to follow its name: "adds up to 15 without repeats".
  std::string (*demand)(const Puzzle&, const Rule&);
  /// Why no digits could keep it, to follow its name; empty if some could. May be null.
  std::string (*fault)(const Puzzle&, const Rule&) = nullptr;
};

const RuleType& type_of(RuleKind kind);

/// "the cage at r1c1", "the sandwich clue at r0c3", "the anti-knight rule".
std::string name_of(const Rule& rule);

/// Why a rule prunes, as a clause: "the cage at r1c1 adds up to 15 without repeats".
std::string reason_of(const Puzzle& puzzle, const Rule& rule);

}  // namespace tessera::sudoku::variants
