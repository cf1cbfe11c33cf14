#pragma once

#include <unordered_map>
#include <vector>

#include "pack/model/symmetry.hpp"
#include "pack/search/tree/tree.hpp"

namespace tessera::assembly {

/// An assembly's images under a group. A tree still holds those that the symmetries of its opening
/// give, and only one of them need be taken apart.
class Images {
 public:
  /// Both must outlive this, and so must the openings that it is given.
  Images(const pack::Layout& layout, const pack::Group& group) : layout_(layout), group_(group) {}

  /// How many symmetries leave the opening as it is.
  int symmetries_of(const pack::Opening& opening);

  /// How many images of these rows the tree has under their opening; 0 unless these come first.
  int stands_for(const pack::Opening& opening, const std::vector<pack::Row>& rows);

  /// The image that comes first, sorted.
  std::vector<pack::Row> first_of(const pack::Opening& opening, std::vector<pack::Row> rows);

  /// How many of the whole group leave these rows as they are.
  int symmetries_of(const std::vector<pack::Row>& rows);

 private:
  pack::Row image(std::size_t mapping, pack::Row row);
  bool keeps(std::size_t mapping, const std::vector<pack::Row>& rows);
  void move(std::size_t mapping, const std::vector<pack::Row>& rows);

  const pack::Layout& layout_;
  const pack::Group& group_;
  std::unordered_map<pack::Row, std::vector<pack::Row>> images_;  ///< Filled in as asked for.
  const pack::Opening* opening_ = nullptr;
  std::vector<std::size_t> keeping_;  ///< The symmetries of `opening_`, but for the identity.
  std::vector<pack::Row> sorted_;
  std::vector<pack::Row> moved_;
};

}  // namespace tessera::assembly
