#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "render/typesetter.hpp"

namespace tessera::render {

/// Takes the next bytes of a file. What it throws reaches the caller of the writer.
using ByteSink = std::function<void(std::string_view)>;

inline constexpr double max_png_side = 32767;  ///< In pixels: cairo's own limit.
inline constexpr double max_png_pixels = 50e6;
inline constexpr double max_pdf_side = 14400;  ///< In points: what PDF readers must support.

/// Throws InputError for a picture past the limits.
void write_png(const Drawing& drawing, const ByteSink& sink, double pixels_per_point = 2);

/// A PDF with its fonts embedded, written a page at a time. The same pages give the same bytes.
class PdfWriter {
 public:
  explicit PdfWriter(ByteSink sink);
  ~PdfWriter();
  PdfWriter(const PdfWriter&) = delete;
  PdfWriter& operator=(const PdfWriter&) = delete;

  /// The first page gives the document its title, author and typeface. Throws InputError for a
  /// page past the limit.
  void add_page(const Drawing& page);

  /// The file is whole only after this.
  void finish();

 private:
  struct Document;
  std::unique_ptr<Document> document_;
};

/// Measures text as a PNG or PDF shows it.
Typesetter typesetter_for(const Typeface& typeface);

bool font_is_installed(const std::string& family);

/// Whether the installed fonts have all the text's characters. A PNG or PDF has boxes for others.
bool font_can_show(const Text& text);

}  // namespace tessera::render
