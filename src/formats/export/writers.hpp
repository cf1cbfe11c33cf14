#pragma once

#include <iterator>
#include <string>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "pack/model/watch.hpp"
#include "tessera/export.hpp"

namespace tessera::formats {

using Problem = std::variant<const Puzzle*, const ExactCover*>;

/// Gathers a writer's text and passes it on in large parts. Throws pack::Stopped.
class ExportFile {
 public:
  ExportFile(const WriteBytes& write, const Control& control) : write_(write), control_(control) {}

  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
    if (text_.size() >= part_bytes) flush();
  }

  void flush() {
    pack::throw_if_stopped(control_);
    write_(text_);
    text_.clear();
  }

  [[nodiscard]] const Control& control() const { return control_; }

 private:
  static constexpr std::size_t part_bytes = 1 << 16;

  const WriteBytes& write_;
  const Control& control_;
  std::string text_;
};

// Each has a file of its own, and a line in the table of export.cpp.
void write_cnf(Problem problem, ExportFile& file);
void write_lp(Problem problem, ExportFile& file);
void write_dlx(Problem problem, ExportFile& file);
void write_toml(Problem problem, ExportFile& file);
void write_xmpuzzle(Problem problem, ExportFile& file);

/// The puzzle for a file that draws it, as `format` names it, with its left cells taken off the
/// board. Throws InputError for an exact cover, for pins, and for a puzzle that is malformed.
Puzzle drawn_puzzle(Problem problem, std::string_view format);

}  // namespace tessera::formats
