#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/puzzle.hpp"

namespace tessera {

/// Takes a file part by part.
using WriteBytes = std::function<void(std::string_view)>;

/// The formats that a puzzle can be exported in, by their extensions: "cnf", "lp", "dlx", "toml"
/// and "xmpuzzle". The last two cannot state an exact cover.
std::vector<std::string> export_formats();

/// States a puzzle for another solver, with one solution for each of its own. Returns false if
/// `control` cut that short. Before it writes anything, throws InputError for an unknown format,
/// for a puzzle that the format cannot state, and for one that is malformed or past a limit.
bool export_puzzle(const Puzzle& puzzle, std::string_view format, const WriteBytes& write,
                   const Control& control = {});

/// The same for an exact cover problem.
bool export_cover(const ExactCover& problem, std::string_view format, const WriteBytes& write,
                  const Control& control = {});

}  // namespace tessera
