#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/io/atomic_file.hpp"
#include "render/cairo/writers.hpp"
#include "render/drawing.hpp"

namespace tessera::cli {

/// What --format and -o said.
struct OutputFlags {
  std::vector<std::string> formats;  ///< Those on offer, the default first.
  std::string format = {};
  std::string path = {};  ///< Empty or "-" for standard output.
};

/// Adds --format and -o.
void add_output_options(Command& command, OutputFlags& flags);

/// Where a result goes: standard output, or a file that appears whole on `commit()` or not at all.
/// Make it before a long search, so that a bad name or format is reported at once.
class Output {
 public:
  /// The format is that of --format, or else of the file's extension ("txt" is "text"). Throws
  /// InputError for an unknown extension, for the two at odds, and for binary data on a terminal.
  explicit Output(const OutputFlags& flags);

  [[nodiscard]] const std::string& format() const { return format_; }
  [[nodiscard]] bool is_picture() const;

  [[nodiscard]] bool is_terminal() const;

  /// True for a terminal that shows colour.
  [[nodiscard]] bool has_colour() const;

  /// True if `commit()` would take the place of an older file.
  [[nodiscard]] bool replaces_a_file() const { return file_ && file_->replaces_a_file(); }

  /// C1 controls are escaped, as by `print`.
  void write(std::string_view text);
  void write_bytes(std::string_view bytes);

  /// Passes on what has been written, for whoever reads a pipe.
  void flush();

  /// Writes the one picture of an SVG or PNG, or the next page of a PDF.
  void draw(const render::Drawing& drawing);

  /// An old file stays if nothing was written.
  void commit();

 private:
  void warn_of_missing_characters(const render::Drawing& drawing);

  std::string format_;
  std::optional<AtomicFile> file_;
  std::string unwritten_;
  std::optional<render::PdfWriter> pdf_;
  bool is_empty_ = true;
  bool has_warned_ = false;
};

}  // namespace tessera::cli
