// A printer needs outlines, and the library has no fonts. Strokes of one width also print better.

#include "render/making/lettering.hpp"

#include "formats/pack/words.hpp"
#include "formats/text/decode.hpp"

namespace tessera::render {
namespace {

/// A character, and then its strokes: each is points of two digits, 0 to 4 across and 0 to 6 down.
constexpr std::string_view stroke_font[] = {"A 062046 1434",
                                            "B 00063645443303 3342413000",
                                            "C 4130100105163645",
                                            "D 00063645413000",
                                            "E 40000646 0333",
                                            "F 400006 0333",
                                            "G 41301001051636454323",
                                            "H 0006 4046 0343",
                                            "I 1030 2026 1636",
                                            "J 4045361605",
                                            "K 0006 400346",
                                            "L 000646",
                                            "M 0600234046",
                                            "N 06004640",
                                            "O 100105163645413010",
                                            "P 06003041423303",
                                            "Q 100105163645413010 2446",
                                            "R 06003041423303 2346",
                                            "S 413010010213334445361605",
                                            "T 0040 2026",
                                            "U 000516364540",
                                            "V 002640",
                                            "W 0006234640",
                                            "X 0046 4006",
                                            "Y 002340 2326",
                                            "Z 00400646",
                                            "0 100105163645413010",
                                            "1 112026 1636",
                                            "2 01103041420646",
                                            "3 01103041423323 334445361605",
                                            "4 36300444",
                                            "5 400002324345361605",
                                            "6 30100105163645443303",
                                            "7 004016",
                                            "8 13020110304142331304051636454433",
                                            "9 16364541301001021343",
                                            "- 1333",
                                            "+ 0343 2125",
                                            ". 2626",
                                            ", 2516",
                                            ": 2222 2525",
                                            "/ 4006",
                                            "' 2021",
                                            "! 2023 2626",
                                            "= 0242 0444",
                                            "? 011030414223 2626",
                                            "( 30212536",
                                            ") 10212516",
                                            "_ 0646",
                                            "* 0145 4105 2026"};

/// A capital without its accent, or 0.
char plain_capital(std::string_view character) {
  constexpr std::string_view from_u00c0 =
      "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPSAAAAAAACEEEEIIIIDNOOOOO/OUUUUYPY";
  if (character.size() == 2 && character[0] == '\xC3') return from_u00c0[character[1] & 0x3F];
  if (character.size() != 1) return 0;
  const char letter = character[0];
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

using Stroke = std::pair<Vec, Vec>;

std::vector<Stroke> strokes_of(std::string_view glyph) {
  std::vector<Stroke> strokes;
  for (const std::string_view line : formats::split_words(glyph.substr(2))) {
    const auto point = [&](std::size_t i) {
      return Vec{1.0 * (line[i] - '0'), 1.0 * (line[i + 1] - '0')};
    };
    for (std::size_t i = 2; i < line.size(); i += 2) strokes.emplace_back(point(i - 2), point(i));
  }
  return strokes;
}

/// Negative inside the ink.
double distance_from_ink(const std::vector<Stroke>& strokes, Vec at) {
  constexpr double pen_radius = 0.56;
  double least = Extent::far;
  for (const auto& [from, to] : strokes) {
    const Vec way = to - from;
    const double share = std::clamp(dot(at - from, way) / (dot(way, way) + negligible), 0.0, 1.0);
    least = std::min(least, length_of(from + share * way - at));
  }
  return least - pen_radius;
}

/// By marching squares: the inked part of each small square, merged.
std::vector<Polygon> inked(const std::vector<Stroke>& strokes) {
  constexpr int squares_to_a_unit = 3;
  constexpr int across = 6 * squares_to_a_unit + 1;
  constexpr int down = 8 * squares_to_a_unit + 1;
  std::vector<Vec> samples;  // z is the distance.
  for (int row = 0; row < down; ++row) {
    for (int column = 0; column < across; ++column) {
      const Vec at{1.0 * column / squares_to_a_unit - 1, 1.0 * row / squares_to_a_unit - 1};
      samples.push_back({at.x, at.y, distance_from_ink(strokes, at)});
    }
  }
  std::vector<Polygon> parts;
  for (int first = 0; first + across + 1 < across * down; ++first) {
    if (first % across == across - 1) continue;
    Polygon& part = parts.emplace_back();
    Vec from = samples[first + across];
    for (const int corner : {0, 1, across + 1, across}) {
      const Vec to = samples[first + corner];
      if ((from.z < 0) != (to.z < 0)) {
        part.push_back(from + std::clamp(from.z / (from.z - to.z), 0.05, 0.95) * (to - from));
      }
      if (to.z < 0) part.push_back(to);
      from = to;
    }
    for (Vec& at : part) at.z = 0;
  }
  return merged(parts);
}

}  // namespace

std::vector<Polygon> StrokeFont::lettering(std::string_view label) {
  constexpr double advance = 6;
  const std::string valid = formats::valid_utf8(label);
  const std::vector<std::string_view> characters = formats::split_characters(valid);
  if (characters.size() > max_engraved_letters) return {};
  std::vector<Polygon> outlines;
  double left = -advance;
  for (const std::string_view character : characters) {
    left += advance;
    if (character == " ") continue;
    const char capital = plain_capital(character);
    const auto* glyph = std::find_if(std::begin(stroke_font), std::end(stroke_font),
                                     [&](std::string_view known) { return known[0] == capital; });
    if (glyph == std::end(stroke_font)) return {};
    if (!glyphs_.contains(capital)) glyphs_[capital] = inked(strokes_of(*glyph));
    for (const Polygon& outline : glyphs_[capital]) outlines.push_back(shifted(outline, {left}));
  }
  return outlines;
}

}  // namespace tessera::render
