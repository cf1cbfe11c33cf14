#include "formats/contest/lists.hpp"

#include <charconv>
#include <string>

#include "formats/contest/words.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

std::int64_t to_number(const Word& word) {
  std::string_view digits = word.text;
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  std::int64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  if (error == std::errc{} && stop == end) return number;
  throw InputError(
      in_quotes(word.text) + (error == std::errc::result_out_of_range ? " does not fit in 64 bits"
                                                                      : " is not a whole number"),
      word.line);
}

/// Takes a text's lists one by one.
class ListReader {
 public:
  explicit ListReader(std::string_view bytes) : words_(bytes), word_(words_.next()) {}

  NumberList next(bool ends_with_line) {
    if (!word_) return {};
    const std::size_t line = word_->line;
    const std::size_t bracket = openers.find(word_->text);
    const bool in_brackets = word_->text.size() == 1 && bracket != std::string_view::npos;
    if (in_brackets) advance();

    NumberList list;
    while (word_ && !is_one_of(closers) &&
           (in_brackets || !ends_with_line || word_->line == line)) {
      if (is_one_of(",;")) throw InputError("a number is missing before " + quoted(), word_->line);
      list.push_back(to_number(*word_));
      advance();
      skip_separator();
    }
    if (in_brackets) close(closers.substr(bracket, 1), line);
    if (word_ && is_one_of(closers)) throw InputError(quoted() + " closes nothing", word_->line);
    return list;
  }

  [[nodiscard]] bool at_end() const { return !word_; }

  void require_end(const std::string& expected) const {
    if (word_) throw InputError("expected " + expected + ", but there is more", word_->line);
  }

 private:
  void advance() { word_ = words_.next(); }

  [[nodiscard]] std::string quoted() const { return in_quotes(word_->text); }

  [[nodiscard]] bool is_one_of(std::string_view marks) const {
    return marks.find(word_->text.front()) != std::string_view::npos;
  }

  void skip_separator() {
    if (word_ && is_one_of(",;")) advance();
  }

  void close(std::string_view closer, std::size_t line) {
    if (!word_ || word_->text != closer) {
      throw InputError("the list lacks its closing " + in_quotes(closer), line);
    }
    advance();
    skip_separator();
  }

  WordReader words_;
  std::optional<Word> word_;
};

}  // namespace

NumberList read_list(std::string_view bytes) {
  ListReader reader(bytes);
  NumberList list = reader.next(false);
  reader.require_end("one list");
  return list;
}

std::pair<NumberList, NumberList> read_two_lists(std::string_view bytes) {
  const std::string expected = "two lists, each in brackets or in its own argument or line";
  ListReader reader(bytes);
  NumberList first = reader.next(true);
  if (reader.at_end()) throw InputError("expected " + expected);
  NumberList second = reader.next(true);
  reader.require_end(expected);
  return {std::move(first), std::move(second)};
}

}  // namespace tessera::formats
