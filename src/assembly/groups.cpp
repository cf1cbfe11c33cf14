#include "assembly/groups.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace tessera::assembly {
namespace {

/// The copies that may still join, by group and kind.
using Vacancies = std::map<std::pair<int, int>, std::int64_t>;

/// `failed` keeps parts that are alike from being tried in every order.
bool seat(std::span<const std::span<Body>> parts, const std::vector<Piece>& kinds,
          const Vacancies& vacancies, std::set<Vacancies>& failed) {
  if (parts.empty()) return true;
  if (failed.contains(vacancies)) return false;
  for (const std::pair<int, int>& group : kinds[parts[0][0].kind].groups) {
    Vacancies left = vacancies;
    const auto joins = [&](const Body& body) { return --left[{group.first, body.kind}] >= 0; };
    if (std::all_of(parts[0].begin(), parts[0].end(), joins) &&
        seat(parts.subspan(1), kinds, left, failed)) {
      return true;
    }
  }
  failed.insert(vacancies);
  return false;
}

}  // namespace

bool Groups::leaves_whole(std::span<const Body> part) const {
  return part.size() == 1 || std::all_of(part.begin(), part.end(), [&](const Body& body) {
           const Piece& kind = kinds_[body.kind];
           return kind.groups.size() == 1 && kind.groups[0].second >= kind.max_count &&
                  kind.groups[0].first == kinds_[part[0].kind].groups[0].first;
         });
}

bool Groups::may_be_one(std::span<const Body> part) const {
  const auto takes_all = [&](const std::pair<int, int>& wanted) {
    return std::all_of(part.begin(), part.end(), [&](const Body& body) {
      const auto& groups = kinds_[body.kind].groups;
      return std::any_of(groups.begin(), groups.end(),
                         [&](const auto& group) { return group.first == wanted.first; });
    });
  };
  const auto& candidates = kinds_[part[0].kind].groups;
  return std::any_of(candidates.begin(), candidates.end(), takes_all);
}

bool Groups::can_take(std::span<const std::span<Body>> parts) const {
  if (parts.empty()) return true;
  Vacancies vacancies;
  for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
    for (const auto& [group, copies] : kinds_[kind].groups) vacancies[{group, kind}] += copies;
  }
  std::set<Vacancies> failed;
  return seat(parts, kinds_, vacancies, failed);
}

}  // namespace tessera::assembly
