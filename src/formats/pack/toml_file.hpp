#pragma once

#include <cstddef>
#include <string_view>

#include "formats/pack/toml_library.hpp"

namespace tessera::formats {

/// A TOML file as editors save it. Throws InputError for one that is malformed or too large.
toml::table parse_toml(std::string_view bytes, std::size_t max_mebibytes);

}  // namespace tessera::formats
