#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/picture.hpp"
#include "formats/pack/chart.hpp"
#include "formats/pack/notation.hpp"
#include "render/packing/panel.hpp"
#include "tessera/apart.hpp"

namespace tessera::cli {

/// The flags of a command that writes packings.
inline OutputFlags packing_formats() {
  return {{"text", "json", "svg", "png", "pdf"}};
}

/// Adds --view.
void add_view_option(Command& command, std::string& view);

/// Writes a packing as text, with each piece on its colour if the output shows colour.
void write_text(const formats::Chart& chart, Output& output);

/// Writes solutions as they come, holding no more than a sheet or a page of them.
class SolutionWriter {
 public:
  /// `view` is what --view said.
  SolutionWriter(Output& output, std::string title, const std::string& view = "");

  [[nodiscard]] bool draws_steps() const { return draws_steps_; }

  /// False when this one was left out because the sheet is full.
  bool add(const Puzzle& puzzle, const Solution& solution,
           const Disassembly* disassembly = nullptr);
  bool add(const ExactCover& problem, const std::vector<int>& options);

  [[nodiscard]] std::uint64_t written() const { return written_; }

  /// With no solution only JSON is written, and not over an old file; `refutation` says why.
  void finish(bool complete, const std::string& refutation);

 private:
  void write_json(const std::string& solution);
  bool hold_for_picture(formats::Chart chart);
  bool draw_steps(const formats::Chart& chart, const Disassembly& disassembly);
  void draw_page();

  Output& output_;
  std::string title_;
  render::View view_;
  bool draws_steps_;
  std::optional<formats::Notation> notation_;
  std::vector<formats::Chart> undrawn_;
  std::uint64_t written_ = 0;
};

}  // namespace tessera::cli
