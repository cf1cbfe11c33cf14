#pragma once

#include "cli/command.hpp"

namespace tessera::cli {

void add_jigsaw(Command& problems);

}  // namespace tessera::cli
