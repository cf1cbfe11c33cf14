#pragma once

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "core/lazy_library.hpp"

// The functions of cairo and Pango that we call. One that is missing here fails to link.

namespace tessera::render {

#define TESSERA_FROM_PANGO(name) TESSERA_LAZY_FUNCTION(TESSERA_PANGO_LIBRARY, name)
TESSERA_FROM_PANGO(cairo_arc);
TESSERA_FROM_PANGO(cairo_close_path);
TESSERA_FROM_PANGO(cairo_create);
TESSERA_FROM_PANGO(cairo_destroy);
TESSERA_FROM_PANGO(cairo_fill);
TESSERA_FROM_PANGO(cairo_fill_preserve);
TESSERA_FROM_PANGO(cairo_font_options_create);
TESSERA_FROM_PANGO(cairo_font_options_destroy);
TESSERA_FROM_PANGO(cairo_font_options_set_antialias);
TESSERA_FROM_PANGO(cairo_font_options_set_hint_metrics);
TESSERA_FROM_PANGO(cairo_font_options_set_hint_style);
TESSERA_FROM_PANGO(cairo_image_surface_create);
TESSERA_FROM_PANGO(cairo_line_to);
TESSERA_FROM_PANGO(cairo_move_to);
TESSERA_FROM_PANGO(cairo_new_path);
TESSERA_FROM_PANGO(cairo_new_sub_path);
TESSERA_FROM_PANGO(cairo_paint);
TESSERA_FROM_PANGO(cairo_pdf_surface_create_for_stream);
TESSERA_FROM_PANGO(cairo_pdf_surface_set_metadata);
TESSERA_FROM_PANGO(cairo_pdf_surface_set_size);
TESSERA_FROM_PANGO(cairo_restore);
TESSERA_FROM_PANGO(cairo_save);
TESSERA_FROM_PANGO(cairo_scale);
TESSERA_FROM_PANGO(cairo_set_dash);
TESSERA_FROM_PANGO(cairo_set_fill_rule);
TESSERA_FROM_PANGO(cairo_set_line_cap);
TESSERA_FROM_PANGO(cairo_set_line_join);
TESSERA_FROM_PANGO(cairo_set_line_width);
TESSERA_FROM_PANGO(cairo_set_source_rgb);
TESSERA_FROM_PANGO(cairo_show_page);
TESSERA_FROM_PANGO(cairo_status);
TESSERA_FROM_PANGO(cairo_status_to_string);
TESSERA_FROM_PANGO(cairo_stroke);
TESSERA_FROM_PANGO(cairo_surface_destroy);
TESSERA_FROM_PANGO(cairo_surface_finish);
TESSERA_FROM_PANGO(cairo_surface_status);
TESSERA_FROM_PANGO(cairo_surface_write_to_png_stream);
TESSERA_FROM_PANGO(cairo_translate);
TESSERA_FROM_PANGO(g_free);
TESSERA_FROM_PANGO(g_object_unref);
TESSERA_FROM_PANGO(pango_cairo_context_set_font_options);
TESSERA_FROM_PANGO(pango_cairo_font_map_get_default);
TESSERA_FROM_PANGO(pango_cairo_show_layout_line);
TESSERA_FROM_PANGO(pango_context_set_language);
TESSERA_FROM_PANGO(pango_context_set_round_glyph_positions);
TESSERA_FROM_PANGO(pango_font_description_free);
TESSERA_FROM_PANGO(pango_font_description_new);
TESSERA_FROM_PANGO(pango_font_description_set_absolute_size);
TESSERA_FROM_PANGO(pango_font_description_set_family);
TESSERA_FROM_PANGO(pango_font_description_set_weight);
TESSERA_FROM_PANGO(pango_font_family_get_name);
TESSERA_FROM_PANGO(pango_font_map_create_context);
TESSERA_FROM_PANGO(pango_font_map_list_families);
TESSERA_FROM_PANGO(pango_language_from_string);
TESSERA_FROM_PANGO(pango_layout_get_line_readonly);
TESSERA_FROM_PANGO(pango_layout_get_lines_readonly);
TESSERA_FROM_PANGO(pango_layout_get_text);
TESSERA_FROM_PANGO(pango_layout_get_unknown_glyphs_count);
TESSERA_FROM_PANGO(pango_layout_line_get_extents);
TESSERA_FROM_PANGO(pango_layout_new);
TESSERA_FROM_PANGO(pango_layout_set_font_description);
TESSERA_FROM_PANGO(pango_layout_set_single_paragraph_mode);
TESSERA_FROM_PANGO(pango_layout_set_text);
TESSERA_FROM_PANGO(pango_layout_set_width);
TESSERA_FROM_PANGO(pango_layout_set_wrap);
#undef TESSERA_FROM_PANGO

}  // namespace tessera::render
