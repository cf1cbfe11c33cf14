#include "cli/drop_in/drop_in.hpp"

int main(int argc, char** argv) {
  return tessera::cli::run_drop_in(tessera::formats::subject_42, argc, argv);
}
