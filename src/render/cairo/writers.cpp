#include "render/cairo/writers.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <new>
#include <numbers>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <fmt/core.h>

#include "render/cairo/fonts.hpp"
#include "render/printable.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(cairo_surface_destroy)>;
using Context = std::unique_ptr<cairo_t, decltype(cairo_destroy)>;

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(fmt::format("cannot draw: {}", cairo_status_to_string(status)));
  }
}

/// Carries bytes to a sink, and the sink's exception around cairo's C frames.
struct Stream {
  ByteSink sink;
  std::exception_ptr failure = nullptr;

  static cairo_status_t write(void* closure, const unsigned char* bytes, unsigned size) {
    Stream& stream = *static_cast<Stream*>(closure);
    try {
      if (stream.sink) stream.sink({reinterpret_cast<const char*>(bytes), size});
      return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      stream.failure = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
  }

  void check_written(cairo_status_t status) const {
    if (failure) std::rethrow_exception(failure);
    check(status);
  }
};

Context context_for(const Surface& surface) {
  Context context(cairo_create(surface.get()));
  cairo_set_fill_rule(context.get(), CAIRO_FILL_RULE_EVEN_ODD);
  return context;
}

void set_colour(cairo_t* context, Colour colour) {
  const auto channel = [colour](int shift) { return (colour >> shift & 0xFF) / 255.0; };
  cairo_set_source_rgb(context, channel(16), channel(8), channel(0));
}

void trace(cairo_t* context, const std::vector<Point>& points, bool closed) {
  cairo_new_sub_path(context);
  for (const Point& point : points) cairo_line_to(context, point.x, point.y);
  if (closed) cairo_close_path(context);
}

void paint(cairo_t* context, const Area& area) {
  for (const std::vector<Point>& outline : area.outlines) trace(context, outline, true);
  cairo_fill(context);
}

/// Strokes the traced path in the style of `line`.
void stroke(cairo_t* context, const Line& line) {
  const bool round = line.ends == Ends::round;
  cairo_set_line_width(context, line.width);
  cairo_set_line_cap(context, round                     ? CAIRO_LINE_CAP_ROUND
                              : line.ends == Ends::flat ? CAIRO_LINE_CAP_BUTT
                                                        : CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join(context, round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  cairo_set_dash(context, line.dashes.data(), static_cast<int>(line.dashes.size()), 0);
  cairo_stroke(context);
}

void paint(cairo_t* context, const Line& line) {
  trace(context, line.points, line.closed);
  stroke(context, line);
}

void paint(cairo_t* context, const Circle& circle) {
  cairo_arc(context, circle.centre.x, circle.centre.y, circle.radius, 0, 2 * std::numbers::pi);
  cairo_close_path(context);
  if (circle.fill) {
    set_colour(context, *circle.fill);
    cairo_fill_preserve(context);
    set_colour(context, circle.colour);
  }
  if (circle.width > 0) stroke(context, {{}, true, circle.width});
  cairo_new_path(context);
}

void paint_marks(cairo_t* context, const Drawing& drawing, Fonts& fonts) {
  for (const Mark& mark : drawing.marks) {
    std::visit(
        [&]<class Kind>(const Kind& kind) {
          set_colour(context, kind.colour);
          if constexpr (std::is_same_v<Kind, Text>) {
            fonts.paint(context, kind);
          } else {
            paint(context, kind);
          }
        },
        mark);
  }
}

void describe(cairo_surface_t* pdf, cairo_pdf_metadata_t field, const std::string& text) {
  if (!text.empty()) cairo_pdf_surface_set_metadata(pdf, field, printable(text).c_str());
}

}  // namespace

void write_png(const Drawing& drawing, const ByteSink& sink, double pixels_per_point) {
  const double width = std::ceil(drawing.width * pixels_per_point);
  const double height = std::ceil(drawing.height * pixels_per_point);
  if (std::max(width, height) > max_png_side || width * height > max_png_pixels) {
    throw InputError(fmt::format(
        "the picture would be {:.0f} x {:.0f} pixels, past the limit for PNG ({:.0f} a side and "
        "{:.0f} million in all); write SVG instead",
        width, height, max_png_side, max_png_pixels / 1e6));
  }
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width),
                                                   static_cast<int>(height)));
  const Context context = context_for(surface);
  set_colour(context.get(), 0xFFFFFF);
  cairo_paint(context.get());
  cairo_scale(context.get(), pixels_per_point, pixels_per_point);
  Fonts fonts(drawing.typeface);
  paint_marks(context.get(), drawing, fonts);
  check(cairo_status(context.get()));

  Stream stream{sink};
  stream.check_written(cairo_surface_write_to_png_stream(surface.get(), Stream::write, &stream));
}

struct PdfWriter::Document {
  Stream stream;
  Surface surface;
  std::optional<Fonts> fonts;  ///< From the first page on.
};

PdfWriter::PdfWriter(ByteSink sink) : document_(std::make_unique<Document>()) {
  document_->stream.sink = std::move(sink);
  document_->surface.reset(
      cairo_pdf_surface_create_for_stream(Stream::write, &document_->stream, 1, 1));
  cairo_surface_t* surface = document_->surface.get();
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tessera");
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
}

PdfWriter::~PdfWriter() {
  // cairo ends the file as it frees the surface, which would make an abandoned one look whole.
  document_->stream.sink = nullptr;
}

void PdfWriter::add_page(const Drawing& page) {
  if (std::max(page.width, page.height) > max_pdf_side) {
    throw InputError(fmt::format(
        "the page would be {:.0f} x {:.0f} points, past the limit for PDF ({:.0f} a side); write "
        "SVG instead",
        page.width, page.height, max_pdf_side));
  }
  cairo_surface_t* surface = document_->surface.get();
  if (!document_->fonts) {
    document_->fonts.emplace(page.typeface);
    describe(surface, CAIRO_PDF_METADATA_TITLE, page.title);
    describe(surface, CAIRO_PDF_METADATA_AUTHOR, page.author);
  }
  cairo_pdf_surface_set_size(surface, page.width, page.height);
  const Context context = context_for(document_->surface);
  paint_marks(context.get(), page, *document_->fonts);
  cairo_show_page(context.get());
  document_->stream.check_written(cairo_status(context.get()));
}

void PdfWriter::finish() {
  cairo_surface_finish(document_->surface.get());
  document_->stream.check_written(cairo_surface_status(document_->surface.get()));
}

Typesetter typesetter_for(const Typeface& typeface) {
  const auto fonts = std::make_shared<Fonts>(typeface);
  return {[fonts](const Text& text) { return fonts->measure(text); },
          [fonts](const Text& text, double width) { return fonts->break_lines(text, width); }};
}

bool font_can_show(const Text& text) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  return std::all_of(text.text.begin(), text.text.end(), is_ascii) || Fonts({}).can_show(text);
}

}  // namespace tessera::render
