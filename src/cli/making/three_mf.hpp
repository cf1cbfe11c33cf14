#pragma once

#include <string>
#include <vector>

#include "render/making/print.hpp"

namespace tessera::cli {

/// The bytes of a 3MF file with one named and coloured object for each part.
/// Throws std::runtime_error if lib3mf is missing or fails.
std::string three_mf(const std::vector<render::PrintedPart>& parts, const std::string& title);

}  // namespace tessera::cli
