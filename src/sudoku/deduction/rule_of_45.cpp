// Every house adds up to the same, 45 on a 9x9. Taking cages away from some houses leaves a sum of
// the cells inside them that remain (innies), less the cells by which the cages stick out (outies).

#include <algorithm>

#include "sudoku/deduction/ties.hpp"
#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

constexpr int most_lines_in_an_area = 4;
constexpr int longest_sum_of_45 = 5;
constexpr int no_cage = -1;

class AreaSums {
 public:
  AreaSums(const Model& model, Ties& ties) : model_(model), ties_(ties) {
    cage_of_.fill(no_cage);
    for (const Constraint& constraint : model.constraints) {
      const auto is_free = [&](int cell) { return cage_of_[cell] == no_cage; };
      const auto is_one = [](int weight) { return weight == 1; };
      if ((constraint.form != Form::cage && constraint.form != Form::sum) ||
          !std::all_of(constraint.weights.begin(), constraint.weights.end(), is_one) ||
          !std::all_of(constraint.cells.begin(), constraint.cells.end(), is_free) ||
          constraint.cells.empty()) {
        continue;
      }
      for (const int cell : constraint.cells) cage_of_[cell] = static_cast<int>(cages_.size());
      cages_.push_back(&constraint);
      sizes_.push_back(static_cast<int>(constraint.cells.size()));
    }
  }

  [[nodiscard]] bool has_cages() const { return !cages_.empty(); }

  void clear() {
    inside_.assign(cages_.size(), 0);
    cells_ = {};
    uncaged_.clear();
    total_ = 0;
  }

  void take_in(int house) {
    for (const int cell : model_.constraints[house].cells) {
      cells_.add(cell);
      if (cage_of_[cell] == no_cage) {
        uncaged_.push_back(cell);
      } else {
        ++inside_[cage_of_[cell]];
      }
    }
    total_ += least_total(model_.size);
  }

  /// Whether a cage lies partly in the area and partly in `house`.
  [[nodiscard]] bool is_bridged_to(int house) const {
    const std::vector<int>& cells = model_.constraints[house].cells;
    return std::any_of(cells.begin(), cells.end(), [&](int cell) {
      return cage_of_[cell] != no_cage && inside_[cage_of_[cell]] > 0;
    });
  }

  void add_sums(Area area) {
    using enum Tie::Method;
    int inside = static_cast<int>(uncaged_.size());
    int outside = inside;
    int fewest = inside;
    int whole_cages = 0;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      const int in = inside_[cage];
      const int out = sizes_[cage] - in;
      whole_cages += out == 0 ? 1 : 0;
      inside += out == 0 ? 0 : in;
      outside += in == 0 ? 0 : out;
      fewest += std::min(in, out);
    }
    if (fewest == 0 || fewest > model_.size) return;
    const int longest = area.first == area.last ? model_.size : longest_sum_of_45;
    if (whole_cages > 0 && inside <= longest) {
      add(innies, area, [](int in, int size) { return in == size; });
    }
    if (uncaged_.empty() && outside <= longest_sum_of_45) {
      add(outies, area, [](int, int) { return true; });
    }
    if (fewest < inside && (fewest < outside || !uncaged_.empty()) && fewest < longest_sum_of_45) {
      add(difference, area, [](int in, int size) { return 2 * in > size; });
    }
  }

 private:
  template <class IsTaken>
  void add(Tie::Method method, Area area, IsTaken is_taken) {
    added_ = uncaged_;
    subtracted_.clear();
    int total = total_;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      if (inside_[cage] == 0) continue;
      const bool taken = is_taken(inside_[cage], sizes_[cage]);
      total -= taken ? cages_[cage]->total : 0;
      if (inside_[cage] == sizes_[cage]) continue;
      for (const int cell : cages_[cage]->cells) {
        if (cells_.has(cell) != taken) (taken ? subtracted_ : added_).push_back(cell);
      }
    }
    if (method == Tie::Method::outies) {
      added_.swap(subtracted_);
      total = -total;
    }
    const auto added = static_cast<std::uint16_t>(added_.size());
    added_.insert(added_.end(), subtracted_.begin(), subtracted_.end());
    ties_.add({.method = method, .added = added, .total = total, .area = area}, added_);
  }

  const Model& model_;
  Ties& ties_;
  std::vector<const Constraint*> cages_;  ///< They share no cell.
  std::vector<int> sizes_;
  std::vector<int> inside_;  ///< By cage, how many of its cells lie in the area.
  std::array<int, most_cells> cage_of_;
  CellSet cells_;
  std::vector<int> uncaged_;
  int total_ = 0;
  std::vector<int> added_;
  std::vector<int> subtracted_;
};

}  // namespace

void add_rule_of_45(const Model& model, std::span<const int> houses, Ties& ties) {
  AreaSums sums(model, ties);
  if (!sums.has_cages()) return;
  const int lines = 2 * model.size;
  const auto is_region = [&](int house) {
    return house >= lines && model.constraints[house].rule < 0;
  };
  for (const int house : houses) {
    sums.clear();
    sums.take_in(house);
    sums.add_sums({house, house});
    // The rows come first among the constraints, and the columns next.
    for (int last = house + 1; last < lines && last % model.size != 0; ++last) {
      if (last - house == std::max(most_lines_in_an_area, model.size / 2)) break;
      sums.take_in(last);
      sums.add_sums({house, last});
    }
    if (!is_region(house)) continue;
    for (const int other : houses) {
      if (other <= house || !is_region(other) || !sums.is_bridged_to(other)) continue;
      sums.take_in(other);
      sums.add_sums({house, other});
      sums.clear();
      sums.take_in(house);
    }
  }
}

}  // namespace tessera::sudoku::variants::deduction
