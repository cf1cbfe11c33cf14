// The files of a laser cutter, and the way in for all formats.

#include <fmt/core.h>

#include "formats/text/decode.hpp"
#include "formats/text/lines.hpp"
#include "render/making/cut.hpp"
#include "render/making/print.hpp"
#include "render/printable.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

/// Of a capital, in a font of size 1.
constexpr double capital_height = 0.72;

std::string millimetres(double length) {
  return fmt::format("{}", std::round(length * 1e4) / 1e4 + 0.0);
}

std::string svg_paths(const std::vector<CutSheet::Path>& paths, std::string_view colour) {
  std::string svg;
  for (const auto& [points, closed] : paths) {
    std::string data;
    for (const Vec at : points) {
      data += (data.empty() ? "M" : "L") + millimetres(at.x) + ' ' + millimetres(at.y);
    }
    svg += fmt::format(R"(<path d="{}{}" fill="none" stroke="{}" stroke-width="0.025"/>)", data,
                       closed ? "Z" : "", colour);
    svg += '\n';
  }
  return svg;
}

std::string svg_label(const CutSheet::Label& label) {
  const std::string x = millimetres(label.middle.x);
  const std::string turn =
      fmt::format(R"svg( transform="rotate(90 {} {})")svg", x, millimetres(label.middle.y));
  return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}>{}</text>\n", x,
                     millimetres(label.middle.y + label.size * capital_height / 2),
                     millimetres(label.size), label.turned ? turn : "", xml_text(label.text));
}

/// The format is older than Unicode, and gives `%%`, `^` and `\` meanings of their own.
std::string dxf_text(std::string_view text) {
  std::string plain;
  for (const std::string_view character : formats::split_characters(text)) {
    const char32_t code = code_point_of(character);
    if (code == '%') {
      plain += "%%%";
    } else if (code == '^') {
      plain += "^ ";
    } else if (code < 0x80 && code != '\\') {
      plain += character;
    } else {
      plain += fmt::format("\\U+{:04X}", static_cast<unsigned>(code > 0xFFFF ? 0xFFFD : code));
    }
  }
  return plain;
}

/// The groups of a point whose x has this code. y goes up.
std::string dxf_point(int code, Vec at, const CutSheet& sheet) {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n0\n", code, millimetres(at.x), code + 10,
                     millimetres(sheet.size.y - at.y), code + 20);
}

std::string dxf_paths(const std::vector<CutSheet::Path>& paths, std::string_view layer,
                      const CutSheet& sheet) {
  std::string dxf;
  for (const auto& [points, closed] : paths) {
    dxf += fmt::format("0\nPOLYLINE\n8\n{}\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{:d}\n", layer, closed);
    for (const Vec at : points) {
      dxf += fmt::format("0\nVERTEX\n8\n{}\n{}", layer, dxf_point(10, at, sheet));
    }
    dxf += fmt::format("0\nSEQEND\n8\n{}\n", layer);
  }
  return dxf;
}

}  // namespace

std::string laser_svg(const CutSheet& sheet) {
  const auto layer = [](std::string_view name, std::string_view style, const std::string& content) {
    return fmt::format(
        "<g id=\"{0}\" inkscape:groupmode=\"layer\" inkscape:label=\"{0}\"{1}>\n{2}</g>\n", name,
        style, content);
  };
  std::string engraving = svg_paths(sheet.engraved, "#0000ff");
  for (const CutSheet::Label& label : sheet.labels) engraving += svg_label(label);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" )"
      R"(xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" )"
      "width=\"{0}mm\" height=\"{1}mm\" viewBox=\"0 0 {0} {1}\">\n{2}{3}</svg>\n",
      millimetres(sheet.size.x), millimetres(sheet.size.y),
      layer(
          "engrave",
          R"( fill="#0000ff" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle")",
          engraving),
      layer("cut", "", svg_paths(sheet.cuts, "#ff0000")));
}

std::string laser_dxf(const CutSheet& sheet) {
  // Release 12, which every program reads. Units of 4 are millimetres, and colours 1 and 5 are red
  // and blue.
  std::string dxf =
      "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n"
      "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n"
      "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n"
      "0\nTABLE\n2\nLAYER\n70\n2\n"
      "0\nLAYER\n2\nCUT\n70\n0\n62\n1\n6\nCONTINUOUS\n"
      "0\nLAYER\n2\nENGRAVE\n70\n0\n62\n5\n6\nCONTINUOUS\n"
      "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
  dxf += dxf_paths(sheet.engraved, "ENGRAVE", sheet);
  for (const CutSheet::Label& label : sheet.labels) {
    // 72 and 73 put the text's middle at point 11.
    dxf += fmt::format("0\nTEXT\n8\nENGRAVE\n{}40\n{}\n1\n{}\n50\n{}\n72\n1\n{}73\n2\n",
                       dxf_point(10, label.middle, sheet), millimetres(label.size * capital_height),
                       dxf_text(label.text), label.turned ? 270 : 0,
                       dxf_point(11, label.middle, sheet));
  }
  return dxf + dxf_paths(sheet.cuts, "CUT", sheet) + "0\nENDSEC\n0\nEOF\n";
}

}  // namespace tessera::render

tessera::Made tessera::make_pieces(const Puzzle& puzzle, std::string_view format,
                                   const Making& making) {
  Made made;
  if (format == "stl") {
    render::Printing printing = render::plan_printing(puzzle, making);
    for (const auto& parts : printing.plates) made.files.push_back(render::binary_stl(parts));
    made.warnings = std::move(printing.warnings);
  } else if (format == "svg" || format == "dxf") {
    render::Cutting cutting = render::plan_cutting(puzzle, making);
    for (const render::CutSheet& sheet : cutting.sheets) {
      made.files.push_back(format == "svg" ? render::laser_svg(sheet) : render::laser_dxf(sheet));
    }
    made.warnings = std::move(cutting.warnings);
  } else {
    throw InputError(fmt::format("there is no format {}; the formats are stl, svg and dxf",
                                 formats::in_quotes(format)));
  }
  return made;
}
