#include "tessera/export.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/export/writers.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

struct Format {
  std::string_view extension;
  void (*write)(formats::Problem, formats::ExportFile&);
};

constexpr std::array export_table = {
    Format{"cnf", formats::write_cnf},           Format{"lp", formats::write_lp},
    Format{"dlx", formats::write_dlx},           Format{"toml", formats::write_toml},
    Format{"xmpuzzle", formats::write_xmpuzzle},
};

bool export_as(formats::Problem problem, std::string_view name, const WriteBytes& write,
               const Control& control) {
  const auto format = std::find_if(export_table.begin(), export_table.end(),
                                   [&](const Format& known) { return known.extension == name; });
  if (format == export_table.end()) {
    throw InputError(fmt::format("there is no format {}; the formats are {}",
                                 formats::in_quotes(name), fmt::join(export_formats(), ", ")));
  }
  const auto write_all = [&] {
    formats::ExportFile file(write, control);
    format->write(problem, file);
    file.flush();
    return true;
  };
  return pack::unless_stopped(write_all).has_value();
}

}  // namespace

std::vector<std::string> export_formats() {
  std::vector<std::string> names;
  names.reserve(export_table.size());
  for (const Format& format : export_table) names.emplace_back(format.extension);
  return names;
}

bool export_puzzle(const Puzzle& puzzle, std::string_view format, const WriteBytes& write,
                   const Control& control) {
  return export_as(&puzzle, format, write, control);
}

bool export_cover(const ExactCover& problem, std::string_view format, const WriteBytes& write,
                  const Control& control) {
  return export_as(&problem, format, write, control);
}

}  // namespace tessera
