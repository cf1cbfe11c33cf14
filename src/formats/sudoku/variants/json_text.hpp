#pragma once

#include <string_view>

// What can be told of JSON without parsing it.

namespace tessera::formats {

/// Follows the brackets of a text that comes in parts.
class JsonDepth {
 public:
  void feed(std::string_view text);

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int deepest() const { return deepest_; }
  /// Of the outermost object.
  [[nodiscard]] int outer_members() const { return outer_members_; }

 private:
  int depth_ = 0;
  int deepest_ = 0;
  int outer_members_ = 0;
};

/// Whether the line may be the first of an object.
bool opens_json_object(std::string_view line);

/// Whether the text is meant as f-puzzles JSON, unlike JSON with a classic puzzle's digits.
bool looks_like_fpuzzles(std::string_view text);

}  // namespace tessera::formats
