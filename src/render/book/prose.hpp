#pragma once

#include <span>
#include <string>
#include <vector>

#include "render/book/setting.hpp"

namespace tessera::render::book {

struct ContentsLine {
  std::string text;
  int page = 0;
};

/// The marks of one page, from the top left corner of its frame.
using FramedMarks = std::vector<Mark>;

/// Text that flows down as many pages as it needs.
class Prose {
 public:
  Prose(const Setting& setting, double size);

  /// The size for text that is meant to be read through.
  static double reading_size(const Setting& setting);

  /// Paragraphs under a heading, if there is one. Empty text adds nothing.
  void add_text(const std::string& heading, const std::string& text);
  void add_contents(const std::string& heading, std::span<const ContentsLine> lines);

  [[nodiscard]] const std::vector<FramedMarks>& pages() const { return pages_; }

  /// The height that is left on the last page.
  [[nodiscard]] double room() const { return column_.height - y_; }

 private:
  void add_heading(const std::string& heading, double height_below);
  void add_line(Text line, double height);
  void make_room(double height);

  const Setting& setting_;
  double size_;
  Frame column_;
  std::vector<FramedMarks> pages_;
  double y_ = 0;
};

}  // namespace tessera::render::book
