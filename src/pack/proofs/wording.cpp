#include "pack/proofs/wording.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "pack/model/validate.hpp"
#include "pack/proofs/finding.hpp"

namespace tessera::pack {
namespace {

using Rule = Evidence::Rule;
using Share = Evidence::Share;

/// A longer sum of limits is not written out.
constexpr std::size_t max_terms = 20;

std::string counted(std::int64_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return text;
}

/// "pieces F and L", "empty cells", or both.
std::string name_pieces(const Puzzle& puzzle, std::vector<int> pieces, std::size_t max_named) {
  const bool has_hole = std::erase(pieces, Evidence::hole) > 0;
  if (pieces.empty()) return "empty cells";
  std::sort(pieces.begin(), pieces.end());
  std::vector<std::string> names;
  names.reserve(pieces.size());
  for (const int piece : pieces) {
    names.push_back(describe(puzzle.pieces, piece).substr(std::string_view("piece ").size()));
  }
  return fmt::format("{}piece{} {}", has_hole ? "empty cells and " : "",
                     pieces.size() > 1 ? "s" : "", listed(std::move(names), max_named));
}

bool is_whole(const Layout& layout, const Evidence::Room& room) {
  return std::ssize(room.cells) == layout.open.size();
}

std::string name_room(const Layout& layout, const Evidence::Room& room) {
  if (!is_whole(layout, room)) return "the room at " + describe(room.cells.front());
  return layout.pinned.empty() ? "the board" : "the rest of the board";
}

std::string count_of(const Share& share) {
  const int min = share.min_count;
  const int max = share.max_count;
  if (max == unlimited) return min == 0 ? "any number" : fmt::format("{} or more", min);
  if (max == 0) return "none";
  if (min == max) return fmt::format("exactly {}", min);
  return min == 0 ? fmt::format("at most {}", max) : fmt::format("{} to {}", min, max);
}

/// "an odd weight", or "a multiple of 4, plus 2".
std::string name_remainder(std::int64_t remainder, std::int64_t modulus) {
  if (modulus == 2) return remainder == 0 ? "an even weight" : "an odd weight";
  if (remainder == 0) return fmt::format("a multiple of {}", modulus);
  return fmt::format("{} more than a multiple of {}", remainder, modulus);
}

std::string what_each_takes(const Evidence::Room& room, const Share& share) {
  if (room.rule == Rule::area) return counted(share.size, "cell");
  if (share.least == share.most) return fmt::format("exactly {}", share.least);
  if (room.rule == Rule::remainder)
    return name_remainder(part_played(room, share.least, share.most), room.modulus);
  return fmt::format("at {} {}", room.rule == Rule::too_light ? "least" : "most",
                     part_played(room, share.least, share.most));
}

std::string share_sentence(const Puzzle& puzzle, const Evidence::Room& room, const Share& share) {
  const std::string opening =
      fmt::format("{}: {}{}", capitalised(name_pieces(puzzle, share.pieces, puzzle.pieces.size())),
                  count_of(share), share.by_area ? " (by the areas)" : "");
  if (share.max_count == 0) return opening + '.';
  return fmt::format("{}; each takes {}{}.", opening, what_each_takes(room, share),
                     room.rule == Rule::area ? "" : " wherever it lies");
}

/// "2 x 3 + 1 x 4 = 10", with the counts that come nearest to meeting the total.
std::pair<std::string, std::int64_t> sum_of(const Evidence::Room& room) {
  std::vector<std::string> terms;
  std::int64_t sum = 0;
  for (const Share& share : room.shares) {
    const std::int64_t take = part_played(room, share.least, share.most);
    const bool most = room.rule == Rule::too_heavy ? take > 0 : take < 0;
    const int copies = most ? share.max_count : share.min_count;
    if (copies == 0 || take == 0) continue;
    terms.push_back(fmt::format(fmt::runtime(take < 0 ? "{} x ({})" : "{} x {}"), copies, take));
    sum += copies * take;
  }
  return {terms.empty() ? "0" : fmt::format("{} = {}", fmt::join(terms, " + "), sum), sum};
}

std::string conclusion(const Evidence::Room& room) {
  if (room.rule == Rule::area) {
    return fmt::format("No choice of these makes {}.", counted(room.total, "cell"));
  }
  const auto [working, sum] = sum_of(room);
  if (room.rule == Rule::remainder) {
    return fmt::format("{} they take {}, which {} is not.",
                       sum == 0 ? "Together" : "The remainders make " + working + ", so together",
                       name_remainder(part_played(room, sum, sum), room.modulus), room.total);
  }
  const bool light = room.rule == Rule::too_light;
  return fmt::format("Together they take at {} {}, which is {} than {}.", light ? "least" : "most",
                     working, light ? "more" : "less", room.total);
}

std::string room_sentence(const Layout& layout, const Evidence::Room& room) {
  std::string text = fmt::format("{} has {}", capitalised(name_room(layout, room)),
                                 counted(std::ssize(room.cells), "cell"));
  if (room.rule != Rule::area) text += fmt::format(", whose weights add up to {}", room.total);
  return text + (is_whole(layout, room) ? "." : ". No piece can lie partly in it.");
}

std::string supposition(const std::string& pieces, bool scarce, int limit) {
  if (scarce && limit == 1) return fmt::format("Suppose that it had none of {}.", pieces);
  if (!scarce && limit == 0) return fmt::format("Suppose that it had any of {}.", pieces);
  return fmt::format("Suppose that it had {} than {} of {}.", scarce ? "fewer" : "more", limit,
                     pieces);
}

/// "the rooms need at least 3 + 3 = 6 of piece A, but there can be only 5".
std::string contest_clause(const Evidence& evidence, const Evidence::Contest& contest,
                           const std::string& pieces, bool with_working) {
  std::vector<int> limits;
  int sum = 0;
  for (const Evidence::Room& room : evidence.rooms) sum += limits.emplace_back(room.limit);
  const std::string working = with_working && limits.size() > 1 && limits.size() <= max_terms
                                  ? fmt::format("{} = ", fmt::join(limits, " + "))
                                  : "";
  return fmt::format("the rooms {} {}{} of {}, but there {} {}",
                     contest.scarce ? "need at least" : "hold at most", working, sum, pieces,
                     contest.scarce ? "can be only" : "must be", contest.count);
}

std::string name_contested(const Puzzle& puzzle, const Evidence::Contest& contest,
                           std::size_t max_named) {
  const std::string name = name_pieces(puzzle, contest.pieces, max_named);
  return name.starts_with("piece") ? name : "the " + name;
}

}  // namespace

std::string listed(std::vector<std::string> names, std::size_t max_named) {
  if (names.size() > max_named) {
    names[max_named] = fmt::format("{} more", names.size() - max_named);
    names.resize(max_named + 1);
  }
  std::string text = names.front();
  for (std::size_t i = 1; i < names.size(); ++i) {
    text += (i + 1 == names.size() ? " and " : ", ") + names[i];
  }
  return text;
}

std::string colouring_reason(const std::string& colouring) {
  return colouring +
         " forbids it: the pieces cannot cover as many cells of each colour as the board has";
}

std::string reason_for(const Puzzle& puzzle, const Layout& layout, const Proof& proof) {
  if (!proof.evidence) {
    return fmt::format("even with nothing else on the board, there is no way to place all of {}",
                       name_pieces(puzzle, proof.crowd, 3));
  }
  if (const std::optional<Evidence::Contest>& contest = proof.evidence->contest) {
    return "the board falls into separate rooms: " +
           contest_clause(*proof.evidence, *contest, name_contested(puzzle, *contest, 3), false);
  }
  const Evidence::Room& room = proof.evidence->rooms.front();
  const std::string place = name_room(layout, room);
  if (room.rule == Rule::area) {
    return fmt::format("{} has {}, and no choice of the pieces that fit has that area", place,
                       counted(room.total, "cell"));
  }
  if (proof.colouring.empty()) {
    return fmt::format("weights on the cells forbid it: {} weighs {}, but no packing can", place,
                       room.total);
  }
  if (is_whole(layout, room)) return colouring_reason(proof.colouring);
  return fmt::format("{} shows that {} cannot be filled", proof.colouring, place);
}

std::vector<std::string> argument_for(const Puzzle& puzzle, const Layout& layout,
                                      const Evidence& evidence) {
  const std::optional<Evidence::Contest>& contest = evidence.contest;
  const std::string contested =
      contest ? name_contested(puzzle, *contest, puzzle.pieces.size()) : "";
  std::vector<std::string> steps;
  for (const Evidence::Room& room : evidence.rooms) {
    steps.push_back(room_sentence(layout, room));
    if (contest) steps.push_back(supposition(contested, contest->scarce, room.limit));
    for (const Share& share : room.shares) steps.push_back(share_sentence(puzzle, room, share));
    steps.push_back(conclusion(room));
    if (!contest) continue;
    steps.back() += fmt::format(" So it {} {}.",
                                contest->scarce ? "needs at least" : "holds at most", room.limit);
  }
  if (contest)
    steps.push_back("In all, " + contest_clause(evidence, *contest, contested, true) + '.');
  return steps;
}

}  // namespace tessera::pack
