#pragma once

#include <string>
#include <string_view>

namespace tessera::render {

/// A user's text as one line that XML and cairo both accept: valid UTF-8, with a space for each
/// control character and each Unicode noncharacter.
std::string printable(std::string_view text);

/// That line as the content of an XML element.
std::string xml_text(std::string_view text);

/// `character` is one character of valid UTF-8.
char32_t code_point_of(std::string_view character);

}  // namespace tessera::render
