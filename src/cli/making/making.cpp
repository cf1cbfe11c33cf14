#include "cli/making/making.hpp"

#include <filesystem>
#include <list>

#include <fmt/core.h>

#include "cli/making/three_mf.hpp"
#include "cli/no_solution.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

std::optional<double> millimetres_in(const std::string& text) {
  const std::initializer_list<Unit> units = {{"", 1}, {"mm", 1}, {"cm", 10}, {"in", 25.4}};
  // A quantity is positive, so the unit after a 0 is tried on a 1.
  const std::size_t zeros = std::min(text.size(), text.find_first_not_of("0."));
  const bool is_zero = text.find('0') < zeros && text.find_first_of("123456789") == text.npos;
  if (is_zero && parse_quantity('1' + text.substr(zeros), units)) return 0;
  return parse_quantity(text, units);
}

template <class Length>
void add_length_option(Command& command, const char* name, Length& target, const char* help) {
  command.option(name, "LENGTH", help, [&target](const std::string& text) {
    const double length = millimetres_in(text).value_or(-1);
    if (length < 0) {
      throw InputError(formats::in_quotes(text) + " is not a length such as 12mm, 1.2cm or 0.5in");
    }
    target = length;
  });
}

/// A unit at the end goes for both sides.
void parse_plate(const std::string& text, Making& making) {
  const std::string lower = formats::lower_case(text);
  const std::size_t cross = std::min(lower.size(), lower.find('x'));
  const std::string first = lower.substr(0, cross);
  const std::string second = lower.substr(std::min(lower.size(), cross + 1));
  const std::string unit = second.substr(second.find_last_of("0123456789.") + 1);
  const std::optional<double> with_unit = millimetres_in(first + unit);
  making.plate_width = with_unit ? *with_unit : millimetres_in(first).value_or(0);
  making.plate_depth = millimetres_in(second).value_or(0);
  if (making.plate_width == 0 || making.plate_depth == 0) {
    throw InputError(formats::in_quotes(text) + " is not a size such as 180x180 or 12x20in");
  }
}

Made made_as_3mf(const Puzzle& puzzle, const Making& making) {
  const render::Printing printing = render::plan_printing(puzzle, making);
  Made made{{}, printing.warnings};
  for (const auto& parts : printing.plates) made.files.push_back(three_mf(parts, puzzle.title));
  return made;
}

void write_plates(const std::vector<std::string>& files, const std::filesystem::path& path) {
  // A link may stand for a descriptor, as /dev/stdout does.
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  if (path.empty() || path == "-" || (exists(status) && !is_regular_file(status))) {
    throw InputError(
        fmt::format("the pieces take {} plates; add -o FILE, with the name of an ordinary file, to "
                    "get one for each",
                    files.size()));
  }
  const auto name_of = [&](std::size_t plate) {
    return fmt::format("{}-{}{}", (path.parent_path() / path.stem()).string(), plate,
                       path.extension().string());
  };
  std::list<AtomicFile> plates;
  for (const std::string& bytes : files)
    plates.emplace_back(name_of(plates.size() + 1)).write(bytes);
  for (AtomicFile& plate : plates) plate.commit();
  print_note(
      formats::escape_controls(fmt::format("note: the pieces take {} plates: {} to {}",
                                           files.size(), name_of(1), name_of(files.size()))));
}

}  // namespace

void add_making_options(Command& command, MakingFlags& flags) {
  Making& making = flags.making;
  add_length_option(command, "--cell", making.cell,
                    "The edge of a cell, or a ball's diameter (default: 12mm)");
  add_length_option(command, "--clearance", making.clearance,
                    "Take this off each face (default: 0.1mm in print, 0 when cut)");
  add_length_option(command, "--bevel", making.bevel, "Break printed edges by this much");
  add_length_option(command, "--thickness", making.thickness,
                    "Of a flat puzzle's printed pieces (default: as --cell)");
  add_length_option(command, "--kerf", making.kerf, "The width that the laser burns away");
  command.option("--plate", "WxD", "Spread the pieces over plates of this size, in numbered files",
                 [&making](const std::string& text) { parse_plate(text, making); });
  command.text("--piece", "NAME", making.piece, "Make only one piece of this name");
  command.flag("--assembled", flags.assembled, "Put the pieces as in the first solution");
  command.flag("--tray", making.tray, "Add the board's frame, with its labels");
}

void warn_of_idle_making_options(const std::string& format, const MakingFlags& flags) {
  const bool is_printed = format == "stl" || format == "3mf";
  const bool is_cut = format == "svg" || format == "dxf";
  if (!is_printed) {
    for (const char* flag : {"--bevel", "--thickness"})
      warn_if_given(flag, "it is for stl and 3mf");
  }
  if (!is_cut) warn_if_given("--kerf", "it is for svg and dxf");
  if (!is_printed && !is_cut) {
    for (const char* flag :
         {"--cell", "--clearance", "--plate", "--piece", "--assembled", "--tray"}) {
      warn_if_given(flag, "it is for stl, 3mf, svg and dxf");
    }
  } else if (!flags.assembled) {
    for (const char* flag : {"--leave", "--start"}) {
      warn_if_given(flag, "without --assembled, no solution is needed");
    }
  }
}

Exit write_pieces(const Question& question, const MakingFlags& flags, const std::string& path,
                  Output& output, const Control& control) {
  const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem);
  if (puzzle == nullptr) throw InputError("a DLX problem has no pieces to make");
  if (puzzle->grid == GridKind::sphere) warn_if_given("--bevel", "balls have no edges");
  Making making = flags.making;
  if (flags.assembled) {
    const auto take = [&](const Solution& solution) {
      making.assembled = solution;
      return false;
    };
    const Listing listing = solve(*puzzle, take, Symmetry::none, control);
    if (!making.assembled && !listing.complete) throw Abandoned();
    if (!making.assembled) {
      NoSolutionReport(question, "").give(control);
      return Exit::failed;
    }
  }
  const Made made = output.format() == "3mf" ? made_as_3mf(*puzzle, making)
                                             : make_pieces(*puzzle, output.format(), making);
  if (stop_requested()) throw Abandoned();
  for (const std::string& warning : made.warnings) print_note("tessera: warning: " + warning);
  if (made.files.size() > 1) {
    write_plates(made.files, path);
    return Exit::answered;
  }
  output.write_bytes(made.files[0]);
  output.commit();
  return Exit::answered;
}

}  // namespace tessera::cli
