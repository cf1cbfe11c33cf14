#include "render/svg.hpp"

#include <cmath>

#include <fmt/core.h>

#include "render/printable.hpp"

namespace tessera::render {
namespace {

/// To a hundredth of a point, without trailing zeros. A sheet has millions, and whole numbers are
/// far quicker to write.
void append_number(double value, std::string& text) {
  const long long hundredths = std::llrint(std::abs(value) * 100);
  if (value < 0 && hundredths > 0) text += '-';
  text += std::to_string(hundredths / 100);
  if (hundredths % 100 == 0) return;
  text += '.';
  text += static_cast<char>('0' + hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
}

std::string number(double value) {
  std::string text;
  append_number(value, text);
  return text;
}

std::string path_data(const std::vector<Point>& points, bool closed) {
  std::string data;
  for (const Point& point : points) {
    data += data.empty() ? 'M' : 'L';
    append_number(point.x, data);
    data += ' ';
    append_number(point.y, data);
  }
  return closed && !data.empty() ? data + 'Z' : data;
}

std::string element(const Area& area) {
  std::string data;
  for (const std::vector<Point>& outline : area.outlines) data += path_data(outline, true);
  return fmt::format(R"(<path d="{}" fill="#{:06x}"/>)", data, area.colour);
}

std::string stroke(Colour colour, double width) {
  return fmt::format(R"( stroke="#{:06x}" stroke-width="{}")", colour, number(width));
}

std::string element(const Line& line) {
  std::string style = stroke(line.colour, line.width);
  if (line.ends == Ends::flat) style += R"( stroke-linecap="butt")";
  if (line.ends == Ends::round) style += R"( stroke-linecap="round" stroke-linejoin="round")";
  std::string dashes;
  for (const double length : line.dashes) dashes += (dashes.empty() ? "" : " ") + number(length);
  if (!dashes.empty()) style += fmt::format(R"( stroke-dasharray="{}")", dashes);
  return fmt::format(R"(<path d="{}" fill="none"{}/>)", path_data(line.points, line.closed), style);
}

std::string element(const Circle& circle) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"{}/>)", number(circle.centre.x),
                     number(circle.centre.y), number(circle.radius),
                     circle.fill ? fmt::format("#{:06x}", *circle.fill) : "none",
                     circle.width > 0 ? stroke(circle.colour, circle.width) : "");
}

std::string element(const Text& text) {
  const char* anchor = text.align == Align::centre  ? R"( text-anchor="middle")"
                       : text.align == Align::right ? R"( text-anchor="end")"
                                                    : "";
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="#{:06x}"{}{}>{}</text>)",
                     number(text.at.x), number(text.at.y), number(text.size), text.colour, anchor,
                     text.bold ? R"( font-weight="bold")" : "", xml_text(text.text));
}

std::string document(const Drawing& drawing, Point origin, std::string_view ground) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" )"
      R"(viewBox="{2} {3} {0} {1}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" )"
      R"(fill-rule="evenodd" stroke-linecap="square">)"
      "\n",
      number(drawing.width), number(drawing.height), number(origin.x), number(origin.y));
  if (!drawing.title.empty()) svg += "<title>" + xml_text(drawing.title) + "</title>\n";
  svg += ground;
  for (const auto& mark : drawing.marks) {
    svg += std::visit([](const auto& kind) { return element(kind); }, mark);
    svg += '\n';
  }
  return svg + "</svg>\n";
}

}  // namespace

std::string to_svg(const Drawing& drawing) {
  return document(drawing, {}, "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
}

std::string to_svg_layer(const Drawing& drawing, Point origin) {
  return document(drawing, origin, "");
}

}  // namespace tessera::render
