#pragma once

#include <string_view>

namespace tessera {

/// The release, as "MAJOR.MINOR.PATCH".
std::string_view version() noexcept;

}  // namespace tessera
