#include "cli/grade/case_files.hpp"

#include <filesystem>
#include <fstream>
#include <set>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/io/atomic_file.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds time_for_an_answer(60);
constexpr std::string_view shrunk_ending = ".shrunk.txt";

std::set<fs::path> entries_of(const std::string& folder, std::error_code& error) {
  return {fs::directory_iterator(folder, error), {}};
}

bool is_case_file(const fs::path& path) {
  if (path.filename().string().starts_with('.')) return false;
  const std::string extension = formats::lower_case(path.extension().string());
  const bool is_answer = extension == ".out" || extension == ".expected";
  std::error_code ignored;
  if (!is_answer && fs::is_regular_file(path, ignored)) return true;
  print_note(fmt::format("tessera: warning: {} is left out: {}", path.string(),
                         is_answer ? "Tessera works out the answers itself" : "it is not a file"));
  return false;
}

grading::Case read_case(const fs::path& path, const grading::Course& course) {
  const Control control{.stop = &stop_flag(),
                        .deadline = std::chrono::steady_clock::now() + time_for_an_answer,
                        .threads = 0};
  grading::Case test =
      grading::own_case(course, path.filename(),
                        {path, read_file(path, formats::max_tetromino_file_mebibytes)}, control);
  abandon_if_stopped();
  if (test.own->refusal.empty() && !test.own->answer.complete) {
    throw FileError(path, fmt::format("its answer was not found in {} s, so it cannot be a case",
                                      time_for_an_answer.count()));
  }
  return test;
}

bool is_name_of_failure(const std::string& name) {
  static const std::set<std::string> built_in = [] {
    std::set<std::string> names;
    for (const grading::Course& course : grading::courses) {
      for (const grading::Case& test : cases_for(course, 1)) names.insert(test.name + ".txt");
    }
    return names;
  }();
  return name.ends_with(shrunk_ending) || built_in.contains(name);
}

/// The folder may hold files of the user's too.
bool is_saved_failure(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return false;
  if (!is_name_of_failure(path.filename())) return false;
  std::ifstream file(path);
  std::string text(4096, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  return file.eof() && text.find_first_not_of("#.x\n") == std::string::npos;
}

void save(Failure& failure, const std::string& folder) {
  const grading::Case& test = failure.shrunk.test;
  const std::string path =
      fmt::format("{}/{}{}", folder, test.name, test.is_built_in ? ".txt" : shrunk_ending);
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  try {
    AtomicFile file(path);
    file.write(test.text());
    file.commit();
    failure.path = path;
  } catch (const FileError& error) {
    print_note(error.what());
  }
}

}  // namespace

std::vector<grading::Case> read_own_cases(const std::string& folder,
                                          const grading::Course& course) {
  std::error_code error;
  std::vector<grading::Case> cases;
  for (const fs::path& path : entries_of(folder, error)) {
    if (is_case_file(path)) cases.push_back(read_case(path, course));
  }
  if (error) throw FileError(folder, "cannot read: " + error.message());
  if (cases.empty()) throw FileError(folder, "the folder holds no case");
  return cases;
}

void save_failures(std::vector<Failure>& failures, const std::string& folder) {
  std::error_code ignored;
  std::set<fs::path> old = entries_of(folder, ignored);
  for (Failure& failure : failures) {
    if (!failure.shrunk.test.own) save(failure, folder);
    old.erase(failure.path);
  }
  bool has_removed = false;
  for (const fs::path& path : old) {
    if (is_saved_failure(path)) has_removed = fs::remove(path, ignored) || has_removed;
  }
  if (has_removed) rmdir(folder.c_str());  // Only an empty one goes.
}

std::vector<std::string> short_names(const std::vector<std::string>& folders) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const std::string& folder : folders) {
    std::string name;
    for (const fs::path& part : fs::path(folder).lexically_normal().relative_path()) {
      if (part.empty() || part == "." || part == "..") continue;
      name += (name.empty() ? "" : "_") + part.string();
    }
    // The end of a path tells most, and a file's name has at most 255 bytes.
    name.erase(0, name.size() - std::min<std::size_t>(name.size(), 240));
    std::string unique = name.empty() ? "_" : name;
    for (int copy = 2; !taken.insert(unique).second; ++copy)
      unique = fmt::format("{}-{}", name, copy);
    names.push_back(unique);
  }
  return names;
}

}  // namespace tessera::cli
