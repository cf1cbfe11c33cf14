#pragma once

#include <string>

#include "tessera/check.hpp"

namespace tessera {

/// What `tessera check --format json` prints.
std::string check_json(const AnswerCheck& check);

}  // namespace tessera
