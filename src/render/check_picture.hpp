#pragma once

#include "render/drawing.hpp"
#include "tessera/check.hpp"

namespace tessera::render {

/// The picture of `check_svg`.
Drawing draw_check(const AnswerCheck& check);

}  // namespace tessera::render
