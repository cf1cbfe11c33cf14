#include "formats/design/challenges.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/pack/notation.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace formats {
namespace {

constexpr int max_copies_shown = 4;

std::string copies_in_words(int least, int most) {
  if (least == most) return fmt::format("{} copies", most);
  if (most == unlimited) return least == 0 ? "any number" : fmt::format("{} or more", least);
  return least == 0 ? fmt::format("at most {}", most) : fmt::format("{} to {}", least, most);
}

std::string label_of_piece(const Puzzle& puzzle, int piece) {
  return as_word(puzzle.pieces[piece].name);
}

/// With the blank lines between layers, which `read_placements` needs.
std::vector<std::string> lines_of(const Chart& chart) {
  const std::string text = write_chart(chart);
  const std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.end()};
}

}  // namespace

Chart start_chart(const Puzzle& puzzle, const Challenge& challenge) {
  const Notation notation(puzzle);
  const Chart whole = notation.lay_out(challenge.solution);
  Chart chart = notation.lay_out(challenge.start);
  for (std::size_t given = 0; given < challenge.start.size(); ++given) {
    const Placement& placement = challenge.start[given];
    const int index = placement.cells.empty() ? -1 : whole.owner(placement.cells.front());
    if (index < 0 || challenge.solution[index] != placement) {
      throw InputError("a challenge's start is not part of its solution");
    }
    chart.names[given] = whole.names[index];
    chart.identities[given] = whole.identities[index];
  }
  chart.name_width = whole.name_width;
  return chart;
}

PiecesLeft pieces_left(const Puzzle& puzzle, const Solution& start) {
  PiecesLeft left;
  std::vector<std::pair<std::string, std::vector<std::string>>> names_by_copies;
  for (int piece = 0; piece < std::ssize(puzzle.pieces); ++piece) {
    const auto given = static_cast<int>(std::count_if(
        start.begin(), start.end(), [&](const Placement& one) { return one.piece == piece; }));
    const Piece& stated = puzzle.pieces[piece];
    const int least = std::max(0, stated.min_count - given);
    const int most = stated.max_count == unlimited ? unlimited : stated.max_count - given;
    if (most <= 0) continue;
    const bool shows_all = least == most && most <= max_copies_shown;
    left.shown.insert(left.shown.end(), shows_all ? most : 1, piece);
    if (shows_all) continue;
    const std::string copies = copies_in_words(least, most);
    auto alike = std::find_if(names_by_copies.begin(), names_by_copies.end(),
                              [&](const auto& entry) { return entry.first == copies; });
    if (alike == names_by_copies.end()) alike = names_by_copies.insert(alike, {copies, {}});
    alike->second.push_back(label_of_piece(puzzle, piece));
  }
  for (const auto& [copies, names] : names_by_copies) {
    const bool is_all = names.size() == left.shown.size();
    left.note += fmt::format(
        "{}Use {} of {}.", left.note.empty() ? "" : " ", copies,
        is_all && names.size() > 1
            ? "each"
            : fmt::format("{}{}", names.size() > 1 ? "each of " : "", fmt::join(names, ", ")));
  }
  return left;
}

std::string challenges_text(const Puzzle& puzzle, const ChallengeSet& set) {
  std::vector<std::string> blocks;
  for (const Challenge& challenge : set.challenges) {
    const PiecesLeft left = pieces_left(puzzle, challenge.start);
    std::string block = fmt::format("Challenge {}, level {}\n{}Left:", blocks.size() + 1,
                                    challenge.level, write_chart(start_chart(puzzle, challenge)));
    for (const int piece : left.shown) block += ' ' + label_of_piece(puzzle, piece);
    blocks.push_back(block + '\n' + (left.note.empty() ? "" : left.note + '\n'));
  }
  const Notation notation(puzzle);
  for (std::size_t i = 0; i < set.challenges.size(); ++i) {
    blocks.push_back(fmt::format("Answer {}\n{}", i + 1,
                                 write_chart(notation.lay_out(set.challenges[i].solution))));
  }
  return fmt::format("{}", fmt::join(blocks, "\n"));
}

}  // namespace formats

std::string challenges_json(const Puzzle& puzzle, const ChallengeSet& set) {
  const auto dump = [](const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  };
  const formats::Notation notation(puzzle);
  std::string text = R"({"challenges":[)";
  for (const Challenge& challenge : set.challenges) {
    nlohmann::ordered_json json;
    json["level"] = challenge.level;
    json["start"] = formats::lines_of(formats::start_chart(puzzle, challenge));
    json["solution"] = formats::lines_of(notation.lay_out(challenge.solution));
    json["effort"] = challenge.effort;
    text += (&challenge == set.challenges.data() ? "\n" : ",\n") + dump(json);
  }
  return text + fmt::format("\n],\"complete\":{},\"notes\":{}}}\n", set.complete, dump(set.notes));
}

}  // namespace tessera
