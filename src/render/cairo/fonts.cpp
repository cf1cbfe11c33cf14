#include "render/cairo/fonts.hpp"

#include "formats/text/lines.hpp"
#include "render/cairo/writers.hpp"
#include "render/printable.hpp"

namespace tessera::render {
namespace {

/// Text is shaped once at this size, in Pango's units, and scaled as it is drawn.
constexpr double shaping_em = 100 * PANGO_SCALE;
constexpr std::size_t most_remembered = 2000;

bool runs_leftward(const PangoLayoutLine* line) {
  return line->resolved_dir == PANGO_DIRECTION_RTL;
}

}  // namespace

Fonts::Fonts(const Typeface& typeface)
    : families_((typeface.family.empty() ? "" : printable(typeface.family) + ",") +
                "DejaVu Sans,sans-serif"),
      context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
  // Without hints, text is as wide at any resolution, and no desktop setting tints its edges.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context_.get(), options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
  const char* language = typeface.language.empty() ? "en" : typeface.language.c_str();
  pango_context_set_language(context_.get(), pango_language_from_string(language));
}

Fonts::Owned<PangoLayout> Fonts::layout_of(const Text& text) const {
  Owned<PangoLayout> layout(pango_layout_new(context_.get()));
  PangoFontDescription* font = pango_font_description_new();
  pango_font_description_set_family(font, families_.c_str());
  pango_font_description_set_weight(font, text.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, shaping_em);
  pango_layout_set_font_description(layout.get(), font);
  pango_font_description_free(font);
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), printable(text.text).c_str(), -1);
  return layout;
}

const Fonts::Shaped& Fonts::shaped(const Text& text) {
  std::pair key(text.text, text.bold);
  if (const auto found = recent_.find(key); found != recent_.end()) return found->second;
  if (recent_.size() == most_remembered) recent_.clear();

  Owned<PangoLayout> layout = layout_of(text);
  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  PangoRectangle ink{};
  PangoRectangle room{};
  pango_layout_line_get_extents(line, &ink, &room);
  const TextExtent in_ems{room.width / shaping_em, -ink.y / shaping_em,
                          (ink.y + ink.height) / shaping_em, runs_leftward(line)};
  return recent_.emplace(std::move(key), Shaped{std::move(layout), in_ems}).first->second;
}

TextExtent Fonts::measure(const Text& text) {
  const auto& [width, above, below, right_to_left] = shaped(text).in_ems;
  return {width * text.size, above * text.size, below * text.size, right_to_left};
}

std::vector<std::string> Fonts::break_lines(const Text& text, double width) {
  const Owned<PangoLayout> layout = layout_of(text);
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout.get(), static_cast<int>(width / text.size * shaping_em));
  const std::string_view whole = pango_layout_get_text(layout.get());
  std::vector<std::string> lines;
  for (const GSList* link = pango_layout_get_lines_readonly(layout.get()); link != nullptr;
       link = link->next) {
    const auto* line = static_cast<const PangoLayoutLine*>(link->data);
    Text part = text;
    part.text = whole.substr(line->start_index, line->length);
    part.text.erase(part.text.find_last_not_of(' ') + 1);
    // Alone, a line would take its direction from its own first word, not its paragraph's.
    if (measure(part).right_to_left != runs_leftward(line)) {
      part.text.insert(0, runs_leftward(line) ? "\u200F" : "\u200E");
    }
    lines.push_back(std::move(part.text));
  }
  return lines;
}

bool Fonts::can_show(const Text& text) {
  return pango_layout_get_unknown_glyphs_count(shaped(text).layout.get()) == 0;
}

void Fonts::paint(cairo_t* context, const Text& text) {
  if (!(text.size > 0)) return;  // cairo cannot scale by zero.
  const auto& [layout, in_ems] = shaped(text);
  const double share = text.align == Align::centre ? 0.5 : text.align == Align::right ? 1 : 0;
  const double scale = text.size * PANGO_SCALE / shaping_em;
  cairo_save(context);
  cairo_translate(context, text.at.x - share * in_ems.width * text.size, text.at.y);
  cairo_scale(context, scale, scale);
  cairo_move_to(context, 0, 0);
  pango_cairo_show_layout_line(context, pango_layout_get_line_readonly(layout.get(), 0));
  cairo_restore(context);
  cairo_new_path(context);
}

bool font_is_installed(const std::string& family) {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
  bool found = false;
  for (int index = 0; index < count && !found; ++index) {
    found = formats::lower_case(pango_font_family_get_name(families[index])) ==
            formats::lower_case(family);
  }
  (g_free)(static_cast<void*>(families));  // Not the macro of that name.
  return found;
}

}  // namespace tessera::render
