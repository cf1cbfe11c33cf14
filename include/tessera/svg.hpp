#pragma once

#include <string>

#include "tessera/check.hpp"

namespace tessera {

/// The answer with its flaw marked, beside the better square or the piece as the file has it.
std::string check_svg(const AnswerCheck& check);

}  // namespace tessera
