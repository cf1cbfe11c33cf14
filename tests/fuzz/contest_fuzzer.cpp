#include <string>

#include "formats/contest/lists.hpp"
#include "formats/contest/moves.hpp"
#include "fuzz.hpp"

namespace tessera::fuzz {
namespace {

std::string bracketed(const formats::NumberList& list) {
  std::string text = "[";
  for (const std::int64_t number : list) text += ' ' + std::to_string(number);
  return text + "]";
}

}  // namespace

void try_input(std::string_view bytes) {
  if (const auto list = attempt([&] { return formats::read_list(bytes); })) {
    require(formats::read_list(bracketed(*list)) == *list, "a list reads back");
  }
  if (const auto lists = attempt([&] { return formats::read_two_lists(bytes); })) {
    require(formats::read_two_lists(bracketed(lists->first) + bracketed(lists->second)) == *lists,
            "two lists read back");
  }
  if (const auto moves = attempt([&] { return formats::read_sim_moves(bytes); })) {
    require(contest::play_sim(*moves).winning_move <= std::ssize(*moves), "the game is legal");
  }
  if (const auto folds = attempt([&] { return formats::read_folds(bytes); })) {
    require(2 * folds->size() <= bytes.size(), "a fold takes two characters");
  }
}

}  // namespace tessera::fuzz
