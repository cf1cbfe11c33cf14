#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

/// `text` as one line of valid UTF-8 that cannot steer a terminal: control characters become \xNN,
/// or \u00NN from U+0080 on.
std::string escape_controls(std::string_view text);

/// `text` with U+0080 to U+009F as \u00NN, which inside a JSON string means the same.
std::string escape_c1_controls(std::string_view text);
bool has_c1_control(std::string_view text);

}  // namespace tessera::formats
