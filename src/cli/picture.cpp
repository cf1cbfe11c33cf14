#include "cli/picture.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/terminal.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"
#include "render/svg.hpp"

namespace tessera::cli {
namespace {

constexpr std::size_t buffer_bytes = 1 << 16;

/// The format that a file's extension names; empty if it has none.
std::string format_of_name(const std::string& path) {
  const std::size_t dot = path.find_last_of("./");
  if (dot == std::string::npos || path[dot] == '/') return "";
  std::string extension = formats::lower_case(path.substr(dot + 1));
  return extension == "txt" ? "text" : extension;
}

bool is_binary_format(const std::string& format) {
  return format == "png" || format == "pdf" || format == "stl" || format == "3mf";
}

std::string choose_format(const OutputFlags& flags) {
  std::string named = format_of_name(flags.path);
  const bool offered = std::count(flags.formats.begin(), flags.formats.end(), named) > 0;
  if (flags.format.empty()) {
    if (named.empty()) return flags.formats.front();
    if (offered) return named;
    std::string choices;
    for (const std::string& format : flags.formats) {
      choices += (choices.empty() ? "" : "|") + format;
    }
    throw InputError(
        fmt::format("the extension {} names no format that is written here; add "
                    "--format {}",
                    formats::in_quotes(named), choices));
  }
  // A .txt file may hold any format that is not binary.
  if (offered && named != flags.format && (named != "text" || is_binary_format(flags.format))) {
    throw InputError(fmt::format("--format {} is at odds with the file name {}", flags.format,
                                 formats::in_quotes(flags.path)));
  }
  return flags.format;
}

}  // namespace

void add_output_options(Command& command, OutputFlags& flags) {
  command.choice("--format", "FORMAT", flags.format, flags.formats,
                 "What to write (default: " + flags.formats.front() + ")");
  command.text("-o,--output", "FILE", flags.path, "Write to FILE, in the format of its extension");
}

Output::Output(const OutputFlags& flags) : format_(choose_format(flags)) {
  if (!flags.path.empty() && flags.path != "-") {
    file_.emplace(flags.path);
  } else if (is_binary_format(format_) && isatty(STDOUT_FILENO) != 0) {
    throw InputError(fmt::format("a terminal cannot show {0} data; add -o FILE.{0}", format_));
  }
}

bool Output::is_picture() const {
  return format_ == "svg" || format_ == "png" || format_ == "pdf";
}

bool Output::is_terminal() const {
  return !file_ && isatty(STDOUT_FILENO) != 0;
}

bool Output::has_colour() const {
  return !file_ && output_has_colour();
}

void Output::write(std::string_view text) {
  write_bytes(formats::escape_c1_controls(text));
}

void Output::write_bytes(std::string_view bytes) {
  if (!file_) {
    print_bytes(bytes);
    return;
  }
  is_empty_ = is_empty_ && bytes.empty();
  unwritten_ += bytes;
  if (unwritten_.size() >= buffer_bytes) flush();
}

void Output::flush() {
  if (!file_) {
    flush_output();
    return;
  }
  file_->write(unwritten_);
  unwritten_.clear();
}

void Output::draw(const render::Drawing& drawing) {
  if (format_ == "svg") {
    write(render::to_svg(drawing));
    return;
  }
  warn_of_missing_characters(drawing);
  const render::ByteSink sink = [this](std::string_view bytes) { write_bytes(bytes); };
  if (format_ == "png") {
    render::write_png(drawing, sink);
  } else {
    if (!pdf_) pdf_.emplace(sink);
    pdf_->add_page(drawing);
  }
}

void Output::warn_of_missing_characters(const render::Drawing& drawing) {
  for (const auto& mark : drawing.marks) {
    const auto* text = std::get_if<render::Text>(&mark);
    if (has_warned_ || text == nullptr || render::font_can_show(*text)) continue;
    has_warned_ = true;
    print_note(
        fmt::format("tessera: warning: the font lacks characters of {}, which are drawn as boxes",
                    formats::in_quotes(text->text)));
  }
}

void Output::commit() {
  if (pdf_) pdf_->finish();
  flush();
  if (file_ && !(is_empty_ && replaces_a_file())) file_->commit();
}

}  // namespace tessera::cli
