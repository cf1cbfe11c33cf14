#include "formats/tetromino/file.hpp"

#include <algorithm>
#include <bit>

#include "formats/tetromino/square_text.hpp"
#include "formats/text/decode.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Takes a file's lines one by one.
class BlockReader {
 public:
  explicit BlockReader(const TetrominoRules& rules) : rules_(rules) {}

  void take(std::string_view text) {
    ++line_;
    if (text.empty()) {
      take_blank_line();
    } else {
      take_row(text);
    }
  }

  std::vector<Tetromino> finish() {
    if (rows_ > 0) fail_on_short_block(line_);
    if (pieces_.empty()) throw InputError("the file holds no piece", 1);
    if (rules_.strict && blank_lines_ > 0) {
      throw InputError("a blank line follows the last piece", line_ - blank_lines_ + 1);
    }
    if (std::ssize(pieces_) < rules_.min_pieces) {
      throw InputError("the file holds " + counted(pieces_.size(), "piece") + "; at least " +
                           std::to_string(rules_.min_pieces) + " are needed",
                       line_ - blank_lines_);
    }
    return std::move(pieces_);
  }

 private:
  [[nodiscard]] std::string piece() const {
    const int index = static_cast<int>(pieces_.size());
    return "piece " + piece_name(index, index + 1);
  }

  [[noreturn]] void fail_on_short_block(std::size_t line) const {
    throw InputError(piece() + " has " + counted(rows_, "row") + "; a block has 4", line);
  }

  void take_blank_line() {
    if (rows_ > 0) fail_on_short_block(line_);
    if (rules_.strict && pieces_.empty()) {
      throw InputError("a blank line comes before the first piece", line_);
    }
    ++blank_lines_;
  }

  void start_block() {
    if (!pieces_.empty() && blank_lines_ == 0) {
      throw InputError("a blank line must follow the 4 rows of a piece", line_);
    }
    if (!pieces_.empty() && blank_lines_ > 1) {
      throw InputError(counted(blank_lines_, "blank line") + " come before " + piece() +
                           "; pieces are separated by one",
                       line_ - blank_lines_ + 1);
    }
    if (std::ssize(pieces_) == rules_.max_pieces) {
      throw InputError("the file holds more than " + counted(pieces_.size(), "piece"), line_);
    }
    blank_lines_ = 0;
    block_ = 0;
  }

  void take_row(std::string_view row) {
    if (const std::size_t stray = row.find_first_not_of("#."); stray != std::string_view::npos) {
      throw InputError("unexpected " + quoted_character(row.substr(stray)) + " in column " +
                           std::to_string(stray + 1) + "; a piece is drawn with '#' and '.'",
                       line_);
    }
    if (rows_ == 0) start_block();
    if (row.size() != 4) {
      throw InputError(
          "a row of " + piece() + " has " + counted(row.size(), "character") + "; a row has 4",
          line_);
    }
    for (const char cell : row) block_ = static_cast<Tetromino>(block_ << 1 | (cell == '#'));
    if (++rows_ == 4) finish_block();
  }

  void finish_block() {
    if (std::popcount(block_) != 4) {
      throw InputError(
          piece() + " has " + counted(std::popcount(block_), "cell") + "; a tetromino has 4",
          line_ - 3);
    }
    if (!square::is_tetromino(block_)) {
      throw InputError("the cells of " + piece() + " are not all joined edge to edge", line_ - 3);
    }
    pieces_.push_back(block_);
    rows_ = 0;
  }

  TetrominoRules rules_;
  std::vector<Tetromino> pieces_;
  std::size_t line_ = 0;
  std::size_t blank_lines_ = 0;
  Tetromino block_ = 0;
  int rows_ = 0;
};

}  // namespace

std::vector<Tetromino> read_tetrominoes(std::string_view bytes, const TetrominoRules& rules) {
  const std::string text = rules.strict ? std::string(bytes) : decode_text(bytes);
  BlockReader reader(rules);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    reader.take(rules.strict ? line : trim_end(line));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  std::vector<Tetromino> pieces = reader.finish();
  if (rules.strict && !text.ends_with('\n')) {
    throw InputError("the last line has no newline", 5 * pieces.size() - 1);
  }
  return pieces;
}

std::string write_tetrominoes(std::span<const Tetromino> blocks) {
  std::string text;
  for (const Tetromino block : blocks) {
    if (!text.empty()) text += '\n';
    for (int at = 0; at < 16; ++at) {
      text += (block & (0x8000 >> at)) != 0 ? '#' : '.';
      if (at % 4 == 3) text += '\n';
    }
  }
  return text;
}

}  // namespace tessera::formats

std::vector<tessera::Tetromino> tessera::read_tetrominoes(std::string_view bytes) {
  return formats::read_tetrominoes(bytes, {});
}
