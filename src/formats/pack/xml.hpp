#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tessera::formats {

struct XmlElement {
  std::string name;
  std::string text;  ///< The first run of text in it.
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<XmlElement> children;
  std::size_t offset = 0;  ///< Of its tag, in the document.

  [[nodiscard]] bool exists() const { return !name.empty(); }

  /// The first of this name, or else one that does not exist.
  [[nodiscard]] const XmlElement& child(std::string_view wanted) const {
    static const XmlElement none;
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const XmlElement& inner) { return inner.name == wanted; });
    return found == children.end() ? none : *found;
  }

  [[nodiscard]] std::vector<const XmlElement*> children_named(std::string_view wanted) const {
    std::vector<const XmlElement*> found;
    for (const XmlElement& inner : children) {
      if (inner.name == wanted) found.push_back(&inner);
    }
    return found;
  }

  /// Null if there is none.
  [[nodiscard]] const std::string* attribute(std::string_view wanted) const {
    for (const auto& [key, value] : attributes) {
      if (key == wanted) return &value;
    }
    return nullptr;
  }
};

/// The line, from 1, that holds this offset of `document`.
inline std::size_t line_at(std::string_view document, std::size_t offset) {
  const std::string_view before = document.substr(0, offset);
  return 1 + std::count(before.begin(), before.end(), '\n');
}

/// A document in UTF-8 as an element without a name, and `depth` levels of elements below it.
/// Throws InputError.
XmlElement read_xml(std::string_view document, int depth);

}  // namespace tessera::formats
