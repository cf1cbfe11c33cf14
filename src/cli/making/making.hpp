#pragma once

#include <string>
#include <vector>

#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"
#include "tessera/making.hpp"

// The half of `export` that is for printers and laser cutters.

namespace tessera::cli {

struct MakingFlags {
  Making making;
  bool assembled = false;
};

inline std::vector<std::string> making_formats() {
  return {"stl", "3mf", "svg", "dxf"};
}

void add_making_options(Command& command, MakingFlags& flags);

/// Warns of each of those options, and of the others for a format of making, that `format` ignores.
void warn_of_idle_making_options(const std::string& format, const MakingFlags& flags);

/// Writes one plate to `output`, or several to numbered files beside `path`, which is its name.
Exit write_pieces(const Question& question, const MakingFlags& flags, const std::string& path,
                  Output& output, const Control& control);

}  // namespace tessera::cli
