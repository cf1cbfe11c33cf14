#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

/// A user's text as a field of CSV, which a spreadsheet keeps as text.
std::string csv_text(std::string_view text);

}  // namespace tessera::formats
