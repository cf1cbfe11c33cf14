#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "render/book/setting.hpp"
#include "tessera/error.hpp"

namespace tessera::render::book {

/// The figures of one page, which are all puzzles or all answers, in rows and columns.
struct Sheet {
  std::span<const BookEntry> entries;
  bool answers = false;
  int rows = 1;
  int columns = 1;
  double width = 0;   ///< Of the room for one figure.
  double height = 0;  ///< Of that room, which is below a caption and above a note.
  double note_width = 0;
  double note_height = 0;
  double least_cell = 0;
  double least_type = 0;  ///< That its figures can be drawn with.

  [[nodiscard]] const Figure& figure_of(const BookEntry& entry) const {
    return answers ? entry.answer : entry.puzzle;
  }
  [[nodiscard]] double cell_of(const Figure& figure) const;
};

/// The figures would be too small to read.
struct TooSmall : InputError {
  using InputError::InputError;
};

/// Shares out entries among pages, and draws those pages.
class SheetSetter {
 public:
  explicit SheetSetter(const Setting& setting) : setting_(setting) {}

  /// Each page holds the first of `counts` that keeps cells this wide and type legible, or else the
  /// last. `first` counts the book's entries before these. Throws TooSmall.
  std::vector<Sheet> share_out(std::span<const BookEntry> entries, int first, bool answers,
                               const std::vector<int>& counts, double roomy_cell);

  /// `first` counts the book's entries before this sheet's.
  void draw(Drawing& page, const Frame& frame, const Sheet& sheet, int first);

 private:
  Sheet best_arrangement(std::span<const BookEntry> entries, bool answers, int count);
  std::size_t longest_note(const Sheet& sheet, double width);
  void size_figures(Sheet& sheet);
  void check_legible(const Sheet& sheet, int count, int first) const;
  const std::vector<Text>& note_lines(const std::string& note, double width);
  void draw_caption(Drawing& page, const Frame& above, const BookEntry& entry, bool answer,
                    int index) const;

  const Setting& setting_;
  std::map<std::pair<std::string, double>, std::vector<Text>> notes_;
};

}  // namespace tessera::render::book
