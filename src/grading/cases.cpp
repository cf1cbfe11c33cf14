#include "grading/cases.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include <fmt/core.h>

#include "grading/effort.hpp"
#include "grading/random_pieces.hpp"

namespace tessera::grading {
namespace {

using Pieces = std::vector<Tetromino>;
using square::shape_count;

class CaseSet {
 public:
  CaseSet(const formats::TetrominoRules& rules, std::uint64_t seed)
      : rules_(rules), random_(seed) {}

  std::vector<Case> build() {
    add_bad_files();
    add_smallest_files();
    add_every_shape();
    add_searches();
    add_large_files();
    return std::move(cases_);
  }

 private:
  Pieces draw(int count, int kinds = shape_count) { return random_pieces(count, kinds, random_); }

  void add(std::string name, Pieces pieces) {
    cases_.push_back({std::move(name), {std::move(pieces)}});
  }

  /// Adds the first file from `next` that is fair to plain backtracking and that `suits`.
  void add_fair(const std::string& name, const std::function<Pieces()>& next,
                const std::function<bool(const Effort&)>& suits) {
    while (true) {
      const Pieces pieces = next();
      const std::optional<Effort> effort = plain_effort(pieces, max_required_effort);
      if (effort && suits(*effort)) return add(name + "-" + std::to_string(pieces.size()), pieces);
    }
  }

  /// The area bound is enough, but not for a solver that never takes a piece back.
  void add_tight(const std::string& name, int count, int kinds) {
    add_fair(
        name, [&] { return draw(count, kinds); },
        [&](const Effort& effort) {
          return effort.side == square::area_bound(count) && effort.backtracked;
        });
  }

  /// The area bound is not enough.
  void add_loose(int count) {
    add_fair(
        "loose", [&] { return draw(count); },
        [&](const Effort& effort) { return effort.side > square::area_bound(count); });
  }

  void add_perfect(int count) {
    add_fair(
        "perfect", [&] { return perfect_pieces(count, shape_count, random_); },
        [](const Effort& effort) { return effort.backtracked; });
  }

  void add_bad_files() {
    add("empty-file", {});
    if (rules_.min_pieces > 1) add("too-few", draw(rules_.min_pieces - 1));
    // Only the strict subject says how many blank lines there may be, and where.
    const Fault last = rules_.strict ? Fault::no_final_newline : Fault::no_blank_line;
    for (int number = 0; number <= static_cast<int>(last); ++number) {
      const auto fault = static_cast<Fault>(number);
      cases_.push_back({std::string(name_of(fault)), with_fault(draw(3), fault, random_)});
    }
    if (rules_.strict) add("too-many", draw(rules_.max_pieces + 1));
  }

  void add_smallest_files() {
    if (rules_.min_pieces == 1) {
      add("one-block", {random_block(*square::shape_of(0xCC00), random_)});
      add("one-tee", {random_block(*square::shape_of(0xE400), random_)});
      add("one-bar", {random_block(*square::shape_of(0x8888), random_)});
    }
    add_fair(
        "tight", [&] { return draw(2); }, [](const Effort& effort) { return effort.side == 3; });
    // A solver that turns pieces would lay these side by side.
    add("crossed-bars", {0xF000, 0x8888});
  }

  void add_every_shape() {
    std::array<int, shape_count> shapes;
    std::iota(shapes.begin(), shapes.end(), 0);
    random_.shuffle(shapes);
    constexpr int files = 5;
    for (int file = 0; file < files; ++file) {
      Pieces pieces;
      for (int i = file; i < shape_count; i += files) {
        pieces.push_back(random_block(shapes[i], random_));
      }
      add(std::string("shapes-") + static_cast<char>('a' + file), pieces);
    }
  }

  void add_searches() {
    add_loose(4);
    add_perfect(4);
    add_tight("tight", 5, shape_count);
    add_loose(6);
    add_tight("tight", 6, shape_count);
    add_tight("repeats", 7, 2);
    add_tight("tight", 8, shape_count);
    add_perfect(9);
    for (const int count : {10, 11, 12}) add_tight("tight", count, shape_count);
  }

  void add_large_files() {
    for (const int count : {14, 16, 18, 20, 23, 25, 26}) {
      const bool perfect = count == 16 || count == 25;
      add((perfect ? "perfect-" : "random-") + std::to_string(count),
          perfect ? perfect_pieces(count, shape_count, random_) : draw(count));
    }
  }

  formats::TetrominoRules rules_;
  Random random_;
  std::vector<Case> cases_;
};

}  // namespace

std::string_view name_of(Group group) {
  constexpr std::array<std::string_view, groups.size()> names = {"bad", "good", "own", "large"};
  return names[static_cast<std::size_t>(group)];
}

std::string reason_to_refuse(const Course& course, const Case& test) {
  const formats::TetrominoRules& rules = course.subject.rules;
  const auto count = std::ssize(test.file.blocks);
  if (test.own) return test.own->refusal;
  if (test.file.fault) return describe_fault(test.file);
  if (count == 0) return "the file is empty";
  if (count < rules.min_pieces)
    return fmt::format("at least {} pieces are needed", rules.min_pieces);
  if (count > rules.max_pieces)
    return fmt::format("at most {} pieces are allowed", rules.max_pieces);
  return "";
}

Case own_case(const Course& course, std::string name, OwnFile file, const Control& control) {
  Pieces pieces;
  try {
    pieces = formats::read_tetrominoes(file.bytes, course.subject.rules);
    file.answer = smallest_square(pieces, control);
  } catch (const InputError& fault) {
    file.refusal = "the file is bad (" + located(fault) + ")";
  }
  return {std::move(name), {pieces}, Group::own, false, std::make_shared<OwnFile>(std::move(file))};
}

std::vector<Case> cases_for(const Course& course, std::uint64_t seed, int required_pieces,
                            const std::vector<Case>& own_cases) {
  std::vector<Case> cases = CaseSet(course.subject.rules, seed).build();
  cases.insert(cases.end(), own_cases.begin(), own_cases.end());
  for (Case& test : cases) {
    if (reason_to_refuse(course, test).empty()) {
      if (std::ssize(test.file.blocks) > required_pieces) test.group = Group::large;
    } else if (test.is_built_in) {
      test.group = Group::bad;
    }
  }
  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& a, const Case& b) { return a.group < b.group; });
  return cases;
}

}  // namespace tessera::grading
