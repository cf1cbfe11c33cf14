#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "render/cairo/library.hpp"
#include "render/typesetter.hpp"

namespace tessera::render {

/// Text in one typeface, shaped by Pango. Characters that it lacks come from other fonts.
class Fonts {
 public:
  explicit Fonts(const Typeface& typeface);

  TextExtent measure(const Text& text);
  std::vector<std::string> break_lines(const Text& text, double width);
  bool can_show(const Text& text);
  void paint(cairo_t* context, const Text& text);

 private:
  template <class Object>
  using Owned = std::unique_ptr<Object, decltype(g_object_unref)>;

  struct Shaped {
    Owned<PangoLayout> layout;
    TextExtent in_ems;
  };

  [[nodiscard]] Owned<PangoLayout> layout_of(const Text& text) const;
  const Shaped& shaped(const Text& text);

  std::string families_;
  Owned<PangoContext> context_;
  std::map<std::pair<std::string, bool>, Shaped> recent_;  ///< By text and boldness.
};

}  // namespace tessera::render
