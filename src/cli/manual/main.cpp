// A tool of the build: it writes the man pages and the shell completions into the current folder.

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/manual/completions.hpp"
#include "cli/manual/man_page.hpp"

int main() {
  using namespace tessera::cli;
  using namespace tessera::formats;
  const Command root = all_commands();
  const std::vector<Topic> topics = topics_of(root);
  try {
    for (const Subject& subject : {subject_original, subject_01_edu, subject_42}) {
      write_file(std::string(subject.program) + ".1", man_page(subject));
    }
    write_file("tessera.1", man_page(topics));
    write_file("tessera.bash", bash_completions(topics));
    write_file("_tessera", zsh_completions(topics));
    write_file("tessera.fish", fish_completions(topics));
  } catch (const FileError& error) {
    print_note(error.what());
    return 1;
  }
}
