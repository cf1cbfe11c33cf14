#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "sudoku/variants/model.hpp"
#include "sudoku/variants/search/clauses.hpp"
#include "sudoku/variants/search/group.hpp"
#include "sudoku/variants/search/implied_sums.hpp"
#include "sudoku/variants/search/linear.hpp"

namespace tessera::sudoku::variants::search {

/// A model laid out for the search: its variables, and what to run when each of them changes.
class Network {
 public:
  explicit Network(const Model& model);

  /// Only while no choice is made.
  void add(const Equation& equation);

  /// Starts afresh from these candidates. False if that is plainly impossible.
  bool start(std::span<const Mask> candidates);

  /// Draws all conclusions. False on a conflict, which is then the store's.
  bool propagate();
  void go_back(int level);

  /// Appends losses, all before the question's time, that rule out its values.
  void explain(const Question& question, Literals& answer) const;

  [[nodiscard]] bool is_impossible() const { return impossible_; }
  Store& store() { return store_; }
  Clauses& clauses() { return clauses_; }

 private:
  /// One direction of a pair.
  struct Link {
    int from;
    int to;
    std::array<std::uint16_t, largest_size> partners;
  };
  /// Rules in one word of `due_`.
  struct Alarm {
    int word;
    std::uint64_t rules;
  };
  struct Hooks {
    std::vector<std::uint8_t> peers;
    std::vector<int> links;
    std::vector<Alarm> alarms;
    Mask unseen = 0;  ///< Its losses that links and clauses have yet to see.
  };

  // Laying out, in layout.cpp.
  int add_variable(Mask values);
  void add_rule(Cause cause, std::size_t index, std::span<const int> variables);
  void add_pair(const Constraint& pair);
  void add_link(const Link& link);
  bool add_cage(const Constraint& cage);
  void add_sum(std::span<const int> cells, std::span<const int> weights, int total);
  int add_group(std::span<const int> cells, const Menu& menu);
  const Menu& menu_of_sums(int count);
  Linear::Term term_of(std::span<const int> cells, int weight);

  // Running, in network.cpp.
  bool settle();
  bool follow_links(int variable);
  bool run(Reason rule);
  bool run_house(Reason rule);
  bool run_custom(Reason rule);
  void explain_custom(const Question& question, Literals& answer) const;

  const Model& model_;
  Store store_;
  Clauses clauses_;
  std::vector<Mask> allowed_;
  bool impossible_ = false;

  std::vector<Hooks> hooks_;
  std::vector<Link> links_;
  std::vector<std::array<std::uint8_t, largest_size>> houses_;
  std::vector<Group> groups_;
  std::vector<Linear> linears_;
  std::map<std::tuple<Form, int, int>, Menu> menus_;
  std::map<CellSet, int> sum_variables_;

  /// Each word holds rules of one kind, and earlier words are run first.
  std::vector<std::vector<Reason>> rules_;
  std::vector<std::uint64_t> due_;
  std::vector<int> changed_;
  int heard_ = 0;  ///< The changes that have set off their alarms.
};

}  // namespace tessera::sudoku::variants::search
