#include <algorithm>

#include <gtest/gtest.h>

#include "formats/text/decode.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using namespace std::string_literals;

TEST(TextDecoder, GivesTheSameTextHoweverTheBytesAreCut) {
  const std::string text = "a\n\n\xC3\xA9\xF0\x9F\x98\x80\n";
  for (const std::string& bytes : {"\xEF\xBB\xBF"s + "a\r\n\r\xC3\xA9\xF0\x9F\x98\x80\r\n",
                                   "\xFF\xFE"s + "a\0\r\0\n\0\n\0\xE9\0\x3D\xD8\x00\xDE\r\0"s,
                                   "\0a\0\n\0\r\0\xE9\xD8\x3D\xDE\x00\0\n"s}) {
    EXPECT_EQ(decode_text(bytes), text);
    std::string bytewise;
    TextDecoder decoder;
    for (const char& byte : bytes) decoder.feed({&byte, 1}, bytewise);
    decoder.finish(bytewise);
    EXPECT_EQ(bytewise, text);
  }
}

TEST(TextDecoder, MarksBrokenUtf16RatherThanDropIt) {
  EXPECT_EQ(decode_text("\xFF\xFE#\0#"s), "#\xEF\xBF\xBD");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8#\0"s), "\xEF\xBF\xBD#");
}

TEST(TextDecoder, KeepsAPairOfSurrogatesWhereverItFalls) {
  std::string bytes = "\xFF\xFE";
  std::string text;
  for (int i = 0; i < 200; ++i) {
    bytes += "a\0\x3D\xD8\x00\xDE"s;
    text += "a\U0001F600";
  }
  EXPECT_EQ(decode_text(bytes + "\x00\xDE\x00\xDE\x3D\xD8"s), text + "\uFFFD\uFFFD\uFFFD");
}

TEST(ValidUtf8, ReadsStrayBytesAsWindows1252) {
  EXPECT_EQ(valid_utf8("caf\xE9 \xC3\xA9"), "caf\u00E9 \u00E9");
  EXPECT_EQ(valid_utf8("\x93It\x92s\x94 \x96 5\x80\x85 \x9F\xA0"), "“It’s” – 5€… Ÿ\u00A0");
}

TEST(ValidUtf8, TakesNoOverlongSurrogateOrCutFormForACharacter) {
  EXPECT_EQ(valid_utf8("\xC0\x80"), "À€");
  EXPECT_EQ(valid_utf8("\xE0\x80\xAF"), "à€¯");
  EXPECT_EQ(valid_utf8("\xED\xB0\xBD"), "í°½");
  EXPECT_EQ(valid_utf8("\xF4\xA1\xA1\xA1"), "ô¡¡¡");
  EXPECT_EQ(valid_utf8("\xF0\x9F\x98"), "ðŸ˜");
  const std::string valid = "\uFEFFé\uD7FF\uFFFF\U00010000é\U0010FFFF";
  EXPECT_EQ(valid_utf8(valid), valid);
  EXPECT_EQ(split_characters(valid).size(), 7U);
}

TEST(Escape, LeavesNoControlOfEitherRange) {
  EXPECT_EQ(escape_controls("\x7F\xC2\x9B[\xC2\x85\x81 £"), "\\x7f\\u009b[\\u0085\\u0081 £");
  EXPECT_EQ(escape_c1_controls("\n£\xC2\x80\xC2"), "\n£\\u0080\xC2");
}

TEST(InQuotes, KeepsTerminalsSafeAndMessagesShort) {
  EXPECT_EQ(in_quotes("a\x1b[2J"), "'a\\x1b[2J'");
  EXPECT_EQ(in_quotes(std::string(100, 'x')), "'" + std::string(40, 'x') + "...'");
  EXPECT_EQ(quoted_character("\xC3\xA9x"), "'\xC3\xA9'");
}

TEST(LineReader, GivesTheLinesOfALongStream) {
  std::string bytes;
  for (int line = 1; line <= 9000; ++line) bytes += std::to_string(line) + "\r\n";
  bytes += "\nlast";
  LineReader reader(source_of(bytes));
  for (int line = 1; line <= 9000; ++line) ASSERT_EQ(reader.next(), std::to_string(line));
  EXPECT_EQ(reader.next(), "");
  EXPECT_EQ(reader.next(), "last");
  EXPECT_EQ(reader.line(), 9002U);
  EXPECT_EQ(reader.next(), std::nullopt);
}

TEST(LineReader, RefusesAnEndlessLine) {
  LineReader reader([](std::span<char> buffer) {
    std::fill(buffer.begin(), buffer.end(), 'x');
    return buffer.size();
  });
  EXPECT_THROW(reader.next(), InputError);
}

}  // namespace
}  // namespace tessera::formats
