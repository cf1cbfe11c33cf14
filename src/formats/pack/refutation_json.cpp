#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "tessera/error.hpp"
#include "tessera/json.hpp"

namespace tessera {
namespace {

using Json = nlohmann::ordered_json;

/// In the order of Evidence::Rule.
constexpr std::array rule_names = {"area", "too-light", "too-heavy", "remainder"};

class RefutationWriter {
 public:
  explicit RefutationWriter(const Puzzle& puzzle)
      : puzzle_(puzzle),
        solid_(std::any_of(puzzle.board.begin(), puzzle.board.end(),
                           [](const BoardCell& cell) { return cell.at.layer != 0; })) {}

  [[nodiscard]] Json json_of(const Refutation& refutation) const {
    return {{"reasons", refutation.reasons},
            {"notes", refutation.notes},
            {"cells", list_of(refutation.cells)},
            {"evidence", refutation.evidence ? json_of(*refutation.evidence) : Json()}};
  }

 private:
  template <class Value>
  [[nodiscard]] Json list_of(const std::vector<Value>& values) const {
    Json list = Json::array();
    for (const Value& value : values) list.push_back(json_of(value));
    return list;
  }

  [[nodiscard]] Json json_of(Cell cell) const {
    return solid_ ? Json{cell.row, cell.column, cell.layer} : Json{cell.row, cell.column};
  }

  /// "pieces" by name, "numbers" by their places in the puzzle, and "holes".
  [[nodiscard]] Json naming(std::vector<int> pieces) const {
    const bool holes = std::erase(pieces, Evidence::hole) > 0;
    Json names = Json::array();
    for (const int piece : pieces) {
      if (piece < 0 || piece >= std::ssize(puzzle_.pieces)) {
        throw InputError("the evidence is of other pieces");
      }
      names.push_back(puzzle_.pieces[piece].name);
    }
    return {{"pieces", std::move(names)}, {"numbers", pieces}, {"holes", holes}};
  }

  [[nodiscard]] Json json_of(const Evidence::Share& share) const {
    Json json = naming(share.pieces);
    json.update({{"size", share.size},
                 {"min_count", share.min_count},
                 {"max_count", share.max_count == unlimited ? Json() : Json(share.max_count)},
                 {"by_area", share.by_area},
                 {"least", share.least},
                 {"most", share.most},
                 {"step", share.step}});
    return json;
  }

  [[nodiscard]] Json json_of(const Evidence::Room& room) const {
    return {{"cells", list_of(room.cells)},
            {"weights", room.weights},
            {"total", room.total},
            {"shares", list_of(room.shares)},
            {"rule", rule_names.at(static_cast<std::size_t>(room.rule))},
            {"modulus", room.modulus},
            {"limit", room.limit}};
  }

  [[nodiscard]] Json json_of(const Evidence& evidence) const {
    Json contest;
    if (evidence.contest) {
      contest = naming(evidence.contest->pieces);
      contest.update({{"scarce", evidence.contest->scarce}, {"count", evidence.contest->count}});
    }
    return {{"argument", evidence.argument},
            {"rooms", list_of(evidence.rooms)},
            {"contest", std::move(contest)}};
  }

  const Puzzle& puzzle_;
  bool solid_;
};

}  // namespace

std::string refutation_json(const Puzzle& puzzle, const Refutation& refutation) {
  const Json json = RefutationWriter(puzzle).json_of(refutation);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tessera
