#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

/// `text` as one line of valid UTF-8 that cannot steer a terminal: control characters become \xNN.
std::string escape_controls(std::string_view text);

}  // namespace tessera::formats
