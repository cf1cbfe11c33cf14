#include "pack/model/cnf.hpp"

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <map>
#include <vector>

#include "core/jobs.hpp"

namespace tessera::pack {
namespace {

using Literals = std::vector<int>;

/// So many literals exclude each other pair by pair; more do so through a tree of such groups.
constexpr std::size_t group_size = 4;

Literals every_other(const Literals& literals, std::size_t first) {
  Literals some;
  for (std::size_t i = first; i < literals.size(); i += 2) some.push_back(literals[i]);
  return some;
}

/// The kind with the most copies, if the area leaves it no choice once the others have theirs. Its
/// count would take the most clauses.
std::optional<int> kind_settled_by_area(const Cover& cover) {
  const auto is_exact = [](const Supply& supply) { return supply.min == supply.max; };
  if (cover.required_cells < cover.cells || cover.slack() != 0 ||
      !std::all_of(cover.kinds.begin(), cover.kinds.end(), is_exact)) {
    return std::nullopt;
  }
  const auto most =
      std::max_element(cover.kinds.begin(), cover.kinds.end(),
                       [](const Supply& a, const Supply& b) { return a.min < b.min; });
  return most->min > 1 ? std::optional<int>(most - cover.kinds.begin()) : std::nullopt;
}

class Encoder {
 public:
  Encoder(const Cover& cover, const TakeClause& take) : take_(take) {
    size_.variables = static_cast<int>(cover.rows());
  }

  [[nodiscard]] CnfSize size() const { return size_; }

  void one_of(Literals literals, bool required) {
    while (literals.size() > group_size) {
      Literals leaders;
      for (std::span<const int> rest = literals; !rest.empty();) {
        const std::span<const int> group = rest.first(std::min(group_size, rest.size()));
        exclude_pairs(group);
        leaders.push_back(any_of(group));
        rest = rest.subspan(group.size());
      }
      literals = std::move(leaders);
    }
    exclude_pairs(literals);
    if (required) add(literals);
  }

  void between(int least, int most, const Literals& literals) {
    const bool capped = most < std::ssize(literals);
    if (least > std::min<std::int64_t>(most, std::ssize(literals))) return add({});
    if (most == 1) return one_of(literals, least == 1);
    if (!capped && least == 0) return;
    const Literals at_least = sorted(literals, capped ? most + 1 : least);
    if (least > 0) add({at_least[least - 1]});
    if (capped) add({-at_least[most]});
  }

  int any_of(std::span<const int> literals) {
    if (literals.size() == 1) return literals[0];
    const int any = ++size_.variables;
    Literals clause = {-any};
    for (const int literal : literals) {
      add({-literal, any});
      clause.push_back(literal);
    }
    add(clause);
    return any;
  }

 private:
  void add(std::span<const int> clause) {
    ++size_.clauses;
    take_(clause);
  }

  void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.size())); }

  void exclude_pairs(std::span<const int> literals) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add({-literals[i], -literals[j]});
    }
  }

  /// The first `wanted` of the literals' values, true ones first: a sorting network.
  Literals sorted(std::span<const int> literals, std::size_t wanted) {
    if (literals.size() <= 1) return {literals.begin(), literals.end()};
    const Literals low = sorted(literals.first(literals.size() / 2), wanted);
    Literals all = merged(low, sorted(literals.subspan(literals.size() / 2), wanted));
    all.resize(std::min(all.size(), wanted));
    return all;
  }

  /// Batcher's odd-even merge.
  Literals merged(const Literals& a, const Literals& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    Literals all;
    const auto add_in_order = [&](int x, int y) {
      all.push_back(any_of(Literals{x, y}));
      all.push_back(-any_of(Literals{-x, -y}));
    };
    if (a.size() == 1 && b.size() == 1) {
      add_in_order(a[0], b[0]);
      return all;
    }
    const Literals even = merged(every_other(a, 0), every_other(b, 0));
    const Literals odd = merged(every_other(a, 1), every_other(b, 1));
    all.push_back(even[0]);
    const std::size_t pairs = std::min(odd.size(), even.size() - 1);
    for (std::size_t i = 0; i < pairs; ++i) add_in_order(odd[i], even[i + 1]);
    if (odd.size() > pairs) all.push_back(odd.back());
    if (even.size() > pairs + 1) all.push_back(even.back());
    return all;
  }

  const TakeClause& take_;
  CnfSize size_;
};

}  // namespace

std::optional<CnfSize> encode_cnf(const Cover& cover, const TakeClause& take,
                                  const Control& control) {
  std::vector<Literals> on_cell(cover.cells);
  std::vector<std::map<CellIndex, Literals>> by_first_cell(cover.kinds.size());
  for (Row row = 0; row < cover.rows(); ++row) {
    assert(cover.copies_of(row) == 1);
    if (row % 4096 == 0 && must_stop(control)) return std::nullopt;
    for (const CellIndex cell : cover.cells_of(row)) on_cell[cell].push_back(variable_of(row));
    by_first_cell[cover.kind_of(row)][cover.cells_of(row).front()].push_back(variable_of(row));
  }

  Encoder encoder(cover, take);
  for (int cell = 0; cell < cover.cells; ++cell) {
    if (must_stop(control)) return std::nullopt;
    encoder.one_of(std::move(on_cell[cell]), cell < cover.required_cells);
  }
  const std::optional<int> settled = kind_settled_by_area(cover);
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    if (must_stop(control)) return std::nullopt;
    const int most = cover.can_run_out(kind) ? cover.kinds[kind].max : unlimited;
    if (kind == settled || (cover.kinds[kind].min == 0 && most == unlimited)) continue;
    // Rows with one first cell exclude each other, so it is enough to count such cells.
    Literals begins;
    for (const auto& [cell, rows] : by_first_cell[kind]) begins.push_back(encoder.any_of(rows));
    encoder.between(cover.kinds[kind].min, most, begins);
  }
  return encoder.size();
}

}  // namespace tessera::pack
