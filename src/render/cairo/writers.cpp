#include "render/cairo/writers.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <new>
#include <numbers>
#include <stdexcept>
#include <utility>

#include <cairo-pdf.h>
#include <cairo.h>
#include <fmt/core.h>

#include "render/printable.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Context = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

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
  Context context(cairo_create(surface.get()), cairo_destroy);
  cairo_set_fill_rule(context.get(), CAIRO_FILL_RULE_EVEN_ODD);
  // Without hints, text is as wide at any resolution, and no desktop setting tints its edges.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(context.get(), options);
  cairo_font_options_destroy(options);
  return context;
}

/// For questions about text, with nothing drawn. The context keeps its surface alive.
Context measuring_context() {
  return context_for({cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1), cairo_surface_destroy});
}

void set_colour(cairo_t* context, Colour colour) {
  const auto channel = [colour](int shift) { return (colour >> shift & 0xFF) / 255.0; };
  cairo_set_source_rgb(context, channel(16), channel(8), channel(0));
}

/// Selects the text's font and returns the text's width.
double set_font(cairo_t* context, const Text& text) {
  cairo_select_font_face(context, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                         text.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(context, text.size);
  cairo_text_extents_t extents{};
  cairo_text_extents(context, printable(text.text).c_str(), &extents);
  return extents.x_advance;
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

void paint(cairo_t* context, const Text& text) {
  const double width = set_font(context, text);
  const double before = text.align == Align::centre  ? width / 2
                        : text.align == Align::right ? width
                                                     : 0;
  cairo_move_to(context, text.at.x - before, text.at.y);
  cairo_show_text(context, printable(text.text).c_str());
  cairo_new_path(context);
}

void paint_marks(cairo_t* context, const Drawing& drawing) {
  for (const auto& mark : drawing.marks) {
    std::visit(
        [context](const auto& kind) {
          set_colour(context, kind.colour);
          paint(context, kind);
        },
        mark);
  }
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
                                                   static_cast<int>(height)),
                        cairo_surface_destroy);
  const Context context = context_for(surface);
  set_colour(context.get(), 0xFFFFFF);
  cairo_paint(context.get());
  cairo_scale(context.get(), pixels_per_point, pixels_per_point);
  paint_marks(context.get(), drawing);
  check(cairo_status(context.get()));

  Stream stream{sink};
  stream.check_written(cairo_surface_write_to_png_stream(surface.get(), Stream::write, &stream));
}

struct PdfWriter::Document {
  Stream stream;
  Surface surface{nullptr, cairo_surface_destroy};
  bool has_page = false;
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
  if (!std::exchange(document_->has_page, true) && !page.title.empty()) {
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   printable(page.title).c_str());
  }
  cairo_pdf_surface_set_size(surface, page.width, page.height);
  const Context context = context_for(document_->surface);
  paint_marks(context.get(), page);
  cairo_show_page(context.get());
  document_->stream.check_written(cairo_status(context.get()));
}

void PdfWriter::finish() {
  cairo_surface_finish(document_->surface.get());
  document_->stream.check_written(cairo_surface_status(document_->surface.get()));
}

double text_width(const Text& text) {
  const Context context = measuring_context();
  const double width = set_font(context.get(), text);
  check(cairo_status(context.get()));
  return width;
}

bool font_can_show(const Text& text) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (std::all_of(text.text.begin(), text.text.end(), is_ascii)) return true;

  const Context context = measuring_context();
  set_font(context.get(), text);
  cairo_glyph_t* glyphs = nullptr;
  int count = 0;
  check(cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(context.get()), 0, 0,
                                         printable(text.text).c_str(), -1, &glyphs, &count, nullptr,
                                         nullptr, nullptr));
  const bool has_all = std::none_of(glyphs, glyphs + count,
                                    [](const cairo_glyph_t& glyph) { return glyph.index == 0; });
  cairo_glyph_free(glyphs);
  return has_all;
}

}  // namespace tessera::render
