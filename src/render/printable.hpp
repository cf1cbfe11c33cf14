#pragma once

#include <string>
#include <string_view>

namespace tessera::render {

/// A user's text as one line that XML and cairo both accept: valid UTF-8, with a space for each
/// control character and each Unicode noncharacter.
std::string printable(std::string_view text);

}  // namespace tessera::render
