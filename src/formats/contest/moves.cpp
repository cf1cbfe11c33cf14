#include "formats/contest/moves.hpp"

#include "formats/contest/words.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

contest::SimMove to_sim_move(const Word& word) {
  const std::optional<char> from = upper_letter(word.text.front());
  const std::optional<char> to = upper_letter(word.text.back());
  if (word.text.size() != 2 || !from || !to) {
    throw InputError(in_quotes(word.text) + " is not a move; a move is two letters, such as AB",
                     word.line);
  }
  return {*from, *to};
}

contest::Fold first_fold(std::string_view text, const Word& word) {
  const char axis = upper_letter(text.front()).value_or('?');
  if (text.size() < 2 || (axis != 'H' && axis != 'V') || (text[1] != '+' && text[1] != '-')) {
    throw InputError(in_quotes(word.text) + " is not a fold; the folds are H+, H-, V+ and V-",
                     word.line);
  }
  return {.horizontal = axis == 'H', .towards = text[1] == '+'};
}

}  // namespace

std::vector<contest::SimMove> read_sim_moves(std::string_view bytes) {
  std::vector<contest::SimMove> moves;
  WordReader words(bytes);
  while (const std::optional<Word> word = words.next()) {
    if (word->is_punctuation()) continue;
    moves.push_back(to_sim_move(*word));
    // A game has at most 15 moves, so replaying it is a cheap way to give a bad move its line.
    try {
      contest::play_sim(moves);
    } catch (const InputError& error) {
      throw InputError(error.what(), word->line);
    }
  }
  return moves;
}

std::vector<contest::Fold> read_folds(std::string_view bytes) {
  std::vector<contest::Fold> folds;
  WordReader words(bytes);
  while (const std::optional<Word> word = words.next()) {
    if (word->is_punctuation()) continue;
    for (std::string_view rest = word->text; !rest.empty(); rest.remove_prefix(2)) {
      folds.push_back(first_fold(rest, *word));
    }
  }
  return folds;
}

}  // namespace tessera::formats
