#include "formats/pack/dlx.hpp"

#include <unordered_map>

#include "formats/pack/matrix.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "pack/model/limits.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

using formats::in_quotes;
using Words = std::vector<std::string_view>;

class DlxReader {
 public:
  ExactCover read(std::string_view bytes) {
    formats::LineReader lines(formats::source_of(bytes));
    while (const std::optional<std::string_view> text = lines.next()) {
      const Words words = formats::split_words(*text);
      if (words.empty() || words[0].starts_with('|')) continue;
      line_ = lines.line();
      if (problem_.items.empty()) {
        read_items(words);
      } else {
        read_option(words);
      }
    }
    if (problem_.items.empty()) throw InputError("there is no line of items");
    return std::move(problem_);
  }

  /// After a fault. The last option is the one that was being read.
  [[nodiscard]] bool has_read_an_option() const { return problem_.options.size() > 1; }

 private:
  void refuse_extensions(std::string_view word) const {
    if (word.find_first_of(":|") == std::string_view::npos) return;
    throw InputError(in_quotes(word) + " gives a colour or a multiplicity, which are not supported",
                     line_);
  }

  void check_limit(std::size_t count, std::size_t limit, const char* what) const {
    if (count <= limit) return;
    throw InputError("more than the limit of " + std::to_string(limit) + ' ' + what, line_);
  }

  void read_items(const Words& words) {
    bool secondary = false;
    for (std::string_view word : words) {
      if (word.starts_with('|')) {
        if (secondary) throw InputError("the line of items has a second |", line_);
        secondary = true;
        word.remove_prefix(1);
        if (word.empty()) continue;
      }
      refuse_extensions(word);
      if (!items_.emplace(word, static_cast<int>(problem_.items.size())).second) {
        throw InputError("the item " + in_quotes(word) + " is named twice", line_);
      }
      problem_.items.emplace_back(word);
      if (!secondary) ++problem_.primary_items;
    }
    check_limit(items_.size(), pack::max_items, "items");
    last_line_of_item_.resize(items_.size());
  }

  void read_option(const Words& words) {
    std::vector<int>& option = problem_.options.emplace_back();
    check_limit(problem_.options.size(), pack::max_placements, "options");
    option.reserve(words.size());
    for (const std::string_view word : words) {
      const auto item = items_.find(std::string(word));
      if (item == items_.end()) {
        if (word != "|") refuse_extensions(word);
        throw InputError(in_quotes(word) + " is not on the line of items", line_);
      }
      if (last_line_of_item_[item->second] == line_) {
        throw InputError("the option has the item " + in_quotes(word) + " twice", line_);
      }
      last_line_of_item_[item->second] = line_;
      option.push_back(item->second);
    }
  }

  ExactCover problem_;
  std::unordered_map<std::string, int> items_;
  std::vector<std::size_t> last_line_of_item_;
  std::size_t line_ = 0;
};

}  // namespace

PuzzleFile formats::read_dlx_file(std::string_view bytes) {
  const bool may_be_matrix = starts_as_matrix(bytes);
  PuzzleFile file{.kind = FileKind::dlx};
  DlxReader reader;
  try {
    file.content = reader.read(bytes);
  } catch (const InputError&) {
    // Text that began well as DLX is likely to be that, with a fault.
    if (!may_be_matrix || (reader.has_read_an_option() && !is_read_by(read_matrix, bytes))) throw;
    file.content = read_matrix(bytes);
    return file;
  }
  if (may_be_matrix && is_read_by(read_matrix, bytes)) {
    file.notes.emplace_back(
        "this looks like a matrix of 0s and 1s, but is valid DLX and is read so, with its first "
        "line as the items; to read it as a matrix, put a line of column names above it");
  }
  return file;
}

ExactCover read_dlx(std::string_view bytes) {
  return std::get<ExactCover>(formats::read_dlx_file(bytes).content);
}

}  // namespace tessera
