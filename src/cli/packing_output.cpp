#include "cli/packing_output.hpp"

#include <utility>

#include <fmt/core.h>

#include "formats/assembly/moves.hpp"
#include "formats/pack/solution_json.hpp"
#include "formats/text/escape.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/picture.hpp"
#include "render/packing/steps.hpp"
#include "tessera/json.hpp"

namespace tessera::cli {
namespace {

/// The nearest entry of the 6x6x6 cube that all colour terminals have.
int terminal_colour(render::Colour colour) {
  const auto level = [colour](int shift) {
    const int value = static_cast<int>(colour >> shift & 0xFF);
    return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;  // 0, 95, 135, 175, 215 or 255.
  };
  return 16 + 36 * level(16) + 6 * level(8) + level(0);
}

}  // namespace

void add_view_option(Command& command, std::string& view) {
  command.choice(
      "--view", "VIEW", view, {"layers", "solid", "steps"},
      "Draw layer by layer (the default), in space, or as steps for putting it together");
}

void write_text(const formats::Chart& chart, Output& output) {
  if (!output.has_colour()) {
    output.write(formats::write_chart(chart));
    return;
  }
  const std::vector<render::Colour> colours = render::piece_colours(chart);
  output.write(formats::write_chart(chart, [&colours](int piece, const std::string& text) {
    return fmt::format("\x1b[38;5;{};48;5;{}m{}\x1b[0m",
                       terminal_colour(render::ink_on(colours[piece])),
                       terminal_colour(colours[piece]), text);
  }));
}

SolutionWriter::SolutionWriter(Output& output, std::string title, const std::string& view)
    : output_(output),
      title_(std::move(title)),
      view_(view == "solid" ? render::View::solid : render::View::layers),
      draws_steps_(view == "steps" && output.is_picture()) {
  if (!output.is_picture())
    warn_if_given("--view", "it is for pictures: add -o FILE.png, .svg or .pdf");
}

bool SolutionWriter::add(const Puzzle& puzzle, const Solution& solution,
                         const Disassembly* disassembly) {
  if (!notation_) notation_.emplace(puzzle);
  formats::Chart chart = notation_->lay_out(solution);
  if (draws_steps_) {
    if (!draw_steps(chart, disassembly != nullptr ? *disassembly : Disassembly{})) return false;
  } else if (output_.is_picture()) {
    if (!hold_for_picture(std::move(chart))) return false;
  } else if (output_.format() == "json") {
    const std::string json = formats::solution_json(puzzle, solution, chart);
    write_json(disassembly != nullptr ? formats::with_moves(json, *disassembly, chart) : json);
  } else {
    // One blank line parts the layers of a solid, so two part its solutions.
    if (written_ > 0) output_.write(chart.size.layer > 1 || disassembly != nullptr ? "\n\n" : "\n");
    write_text(chart, output_);
    if (disassembly != nullptr) output_.write('\n' + formats::moves_text(*disassembly, chart));
  }
  ++written_;
  return true;
}

bool SolutionWriter::add(const ExactCover& problem, const std::vector<int>& options) {
  if (output_.format() == "json") {
    write_json(cover_json(problem, options));
  } else {
    std::string text = written_ > 0 ? "\n" : "";
    for (const int option : options) {
      for (const int item : problem.options[option]) {
        text += formats::escape_controls(problem.items[item]) + ' ';
      }
      text.back() = '\n';
    }
    output_.write(text);
  }
  ++written_;
  return true;
}

void SolutionWriter::finish(bool complete, const std::string& refutation) {
  if (written_ == 0 && output_.replaces_a_file()) return;
  if (output_.format() == "json") {
    output_.write(written_ == 0 ? formats::listing_opening(title_) : "\n");
    output_.write(formats::listing_closing(complete, refutation) + '\n');
  } else if (written_ == 0) {
    return;
  } else if (output_.format() == "pdf" && written_ > 1 && !draws_steps_) {
    draw_page();
  } else if (!undrawn_.empty()) {
    output_.draw(render::draw_packings(undrawn_, title_, view_));
  }
  output_.commit();
}

void SolutionWriter::write_json(const std::string& solution) {
  output_.write(written_ == 0 ? formats::listing_opening(title_) + '\n' : ",\n");
  output_.write(solution);
}

bool SolutionWriter::hold_for_picture(formats::Chart chart) {
  if (output_.format() != "pdf") {
    if (undrawn_.size() == render::sheet_capacity(chart.size)) return false;
  } else if (undrawn_.size() == render::page_capacity(chart, view_)) {
    draw_page();
  }
  undrawn_.push_back(std::move(chart));
  return true;
}

bool SolutionWriter::draw_steps(const formats::Chart& chart, const Disassembly& disassembly) {
  if (output_.format() != "pdf") {
    if (written_ == 0) output_.draw(render::Instructions(chart, disassembly, title_).sheet());
    return written_ == 0;
  }
  const std::string number = fmt::format("{}solution {}", title_.empty() ? "" : ", ", written_ + 1);
  const render::Instructions steps(chart, disassembly, written_ == 0 ? title_ : title_ + number);
  for (std::size_t page = 0; page < steps.page_count(); ++page) output_.draw(steps.page(page));
  return true;
}

void SolutionWriter::draw_page() {
  output_.draw(render::draw_page(undrawn_, title_, written_ - undrawn_.size() + 1, view_));
  undrawn_.clear();
}

}  // namespace tessera::cli
