#include "render/svg.hpp"

#include <gmock/gmock.h>

namespace tessera::render {
namespace {

using testing::HasSubstr;

TEST(Svg, WritesEachKindOfMark) {
  const std::string svg = to_svg(
      {100,
       50.5,
       "",
       {Area{{{{0, 0}, {10, 0}, {10, 10.25}}}, 0x0072B2}, Line{{{1, 2}, {3, 4}}, false, 0.5, 0},
        Text{"A", {5, 6}, 12, Align::centre, true, 0xFFFFFF}}});
  EXPECT_THAT(svg, HasSubstr(R"(viewBox="0 0 100 50.5")"));
  EXPECT_THAT(svg, HasSubstr(R"(<path d="M0 0L10 0L10 10.25Z" fill="#0072b2"/>)"));
  EXPECT_THAT(svg, HasSubstr(R"(d="M1 2L3 4" fill="none" stroke="#000000" stroke-width="0.5")"));
  EXPECT_THAT(svg, HasSubstr(R"(text-anchor="middle" font-weight="bold">A</text>)"));
}

TEST(Svg, WritesCirclesAndRoundOrDashedLines) {
  const std::string svg = to_svg({10,
                                  10,
                                  "",
                                  {Circle{{1, 2}, 3, 0xFFFFFF, 0.5}, Circle{{4, 5}, 6, 0x0072B2},
                                   Line{{{1, 2}, {3, 4}}, false, 1, 0, Ends::round, {0, 2.5}}}});
  EXPECT_THAT(svg, HasSubstr(R"(r="3" fill="#ffffff" stroke="#000000" stroke-width="0.5"/>)"));
  EXPECT_THAT(svg, HasSubstr(R"(<circle cx="4" cy="5" r="6" fill="#0072b2"/>)"));
  EXPECT_THAT(svg, HasSubstr(R"(stroke-linejoin="round" stroke-dasharray="0 2.5"/>)"));
}

TEST(Svg, UsersTextStaysText) {
  const std::string text = "<b>&\x01\xEF\xBF\xBF caf\xE9";
  const std::string svg = to_svg({10, 10, text, {Text{text, {}}}});
  EXPECT_THAT(svg, HasSubstr("<title>&lt;b&gt;&amp;   café</title>"));
  EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;   café</text>"));
}

}  // namespace
}  // namespace tessera::render
