#pragma once

#include "formats/tetromino/file.hpp"

namespace tessera::cli {

/// The whole of a program that follows one course's subject. Returns its exit status.
int run_drop_in(const formats::Subject& subject, int argc, char** argv);

}  // namespace tessera::cli
