#include "render/design/sweep_picture.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "formats/design/table.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/decode.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/panel.hpp"
#include "render/svg.hpp"

namespace tessera {
namespace render {
namespace {

// In points.
constexpr double chart_border = 16;
constexpr double chart_type = 9;
constexpr double chart_line = 16;
constexpr double chart_gap = 6;
constexpr double longest_bar = 150;
constexpr double widest_chart_label = 260;
constexpr double least_chart_width = 440;
constexpr double largest_chart_area = 9e6;  ///< What a PNG can hold.
constexpr double longest_chart_side = 12'000;

constexpr std::size_t max_bars = 1500;
constexpr std::size_t bars_in_one_column = 50;
constexpr Colour palest_shade = 0xEEF5FB;
constexpr Colour darkest_shade = 0x08457E;
constexpr Colour shade_of_none = 0xF6D7BE;
constexpr Colour bar_colour = 0x0072B2;
constexpr Colour quiet_ink = 0x555555;

double logarithm_of(const std::string& count) {
  const std::string first = count.substr(0, 15);
  return std::log10(std::stod(first)) + static_cast<double>(count.size() - first.size());
}

/// Such as "2.44e30" for a count of more than `most_digits`.
std::string abridged(const std::string& count, std::size_t most_digits) {
  if (count.size() <= most_digits) return count;
  const std::string first = std::to_string((std::stoi(count.substr(0, 4)) + 5) / 10);
  return fmt::format("{}.{}e{}", first[0], first.substr(1, 2), count.size() + first.size() - 4);
}

double width_of_label(const std::string& text) {
  const auto characters = static_cast<double>(formats::split_characters(text).size());
  return std::min(widest_chart_label, 0.66 * chart_type * characters);
}

Area block(Point corner, double width, double height, Colour colour) {
  const auto [x, y] = corner;
  return {{{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}}, colour};
}

/// Text on the line of a chart whose top is at `top.y`.
Text chart_text(const std::string& words, Point top, Align align, bool bold = false,
                Colour colour = 0) {
  const Point baseline{top.x, top.y + chart_line / 2 + 0.36 * chart_type};
  return fitted({words, baseline, chart_type, align, bold, colour}, widest_chart_label);
}

/// Places counts between 0 and 1.
class CountScale {
 public:
  explicit CountScale(const std::vector<SweepRow>& rows) {
    for (const SweepRow& row : rows) {
      if (row.solutions == "0") continue;
      least_ = std::min(least_, logarithm_of(row.solutions));
      most_ = std::max(most_, logarithm_of(row.solutions));
    }
  }

  [[nodiscard]] bool is_logarithmic() const { return most_ - least_ > 3.5; }

  [[nodiscard]] double length(const std::string& count) const {
    if (count == "0") return 0;
    const double logarithm = logarithm_of(count);
    return is_logarithmic() ? (logarithm + 0.3) / (most_ + 0.3) : std::pow(10, logarithm - most_);
  }

  [[nodiscard]] Colour shade(const std::string& count) const {
    if (count == "0") return shade_of_none;
    const double along = most_ > least_ ? (logarithm_of(count) - least_) / (most_ - least_) : 0;
    Colour colour = 0;
    for (const int shift : {0, 8, 16}) {
      const double level =
          std::lerp(palest_shade >> shift & 0xFF, darkest_shade >> shift & 0xFF, along * along);
      colour |= static_cast<Colour>(std::lround(level)) << shift;
    }
    return colour;
  }

 private:
  double least_ = HUGE_VAL;
  double most_ = 0;
};

/// One thing that varies, with its values in their order.
struct ChartAxis {
  std::string name;
  std::vector<std::string> values = {};
  std::vector<std::size_t> value_of_row = {};
  std::map<std::string, std::size_t> numbers = {};

  void add(const std::string& value) {
    const auto [entry, is_new] = numbers.emplace(value, values.size());
    if (is_new) values.push_back(value);
    value_of_row.push_back(entry->second);
  }

  [[nodiscard]] double label_width() const {
    double width = 0;
    for (const std::string& value : values) width = std::max(width, width_of_label(value));
    return width;
  }
};

/// The groups, or the sides of the board, that have several values; none if pieces vary.
std::vector<ChartAxis> axes_of(const Sweep& table) {
  if (table.columns.empty() || table.columns.back().kind == SweepColumn::Kind::piece) return {};
  const bool of_boards = table.columns[0].kind == SweepColumn::Kind::board;
  std::vector<ChartAxis> axes;
  for (const std::string& name : of_boards ? std::vector<std::string>{"rows", "columns", "layers"}
                                           : formats::headings_of(table)) {
    axes.push_back({name});
  }
  for (const SweepRow& row : table.rows) {
    std::vector<std::string> words = formats::words_of(table, row);
    if (of_boards) {
      const std::vector<int> sides = formats::whole_numbers(words[0], 'x');
      words.clear();
      for (const int side : sides) words.push_back(std::to_string(side));
    }
    words.resize(axes.size());
    for (std::size_t i = 0; i < axes.size(); ++i) axes[i].add(words[i]);
  }
  std::erase_if(axes, [](const ChartAxis& axis) { return axis.values.size() < 2; });
  return axes;
}

/// A table of the first two axes for each combination of the others. Returns false, and draws
/// nothing, if they would be too large.
bool draw_shaded_tables(const Sweep& table, const std::vector<ChartAxis>& axes, Drawing& drawing) {
  const ChartAxis& down = axes[0];
  const ChartAxis& across = axes[1];
  ChartAxis sheets;
  double cell_width = across.label_width();
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    std::string name;
    for (std::size_t i = 2; i < axes.size(); ++i) {
      name += fmt::format("{}{} {}", i > 2 ? ", " : "", axes[i].name,
                          axes[i].values[axes[i].value_of_row[row]]);
    }
    sheets.add(name);
    cell_width = std::max(cell_width, width_of_label(abridged(table.rows[row].solutions, 7)));
  }
  cell_width += chart_gap;
  const double left =
      chart_border + std::max(down.label_width(), width_of_label(down.name)) + 2 * chart_gap;
  const double width = left + cell_width * static_cast<double>(across.values.size());
  const double sheet_height = chart_line * static_cast<double>(down.values.size() + 3);
  const double height = sheet_height * static_cast<double>(sheets.values.size());
  if (std::max(width, least_chart_width) * height > largest_chart_area ||
      std::max(width, height) > longest_chart_side) {
    return false;
  }

  const auto corner_of = [&, top = drawing.height](std::size_t sheet, double row, double column) {
    return Point{left + cell_width * column,
                 top + sheet_height * static_cast<double>(sheet) + chart_line * (row + 3)};
  };
  std::vector<Mark>& marks = drawing.marks;
  for (std::size_t sheet = 0; sheet < sheets.values.size(); ++sheet) {
    const auto beside = [&](double row) { return corner_of(sheet, row, -chart_gap / cell_width); };
    const std::string& name = sheets.values[sheet];
    marks.emplace_back(chart_text(name.empty() ? across.name : across.name + ", for " + name,
                                  corner_of(sheet, -2, 0), Align::left, true));
    marks.emplace_back(chart_text(down.name, beside(-1), Align::right, true));
    for (std::size_t i = 0; i < down.values.size(); ++i) {
      marks.emplace_back(chart_text(down.values[i], beside(i), Align::right));
    }
    for (std::size_t i = 0; i < across.values.size(); ++i) {
      marks.emplace_back(
          chart_text(across.values[i], corner_of(sheet, -1, i + 0.5), Align::centre));
    }
  }
  const CountScale scale(table.rows);
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const std::string& count = table.rows[row].solutions;
    const Point at =
        corner_of(sheets.value_of_row[row], down.value_of_row[row], across.value_of_row[row]);
    const Colour shade = scale.shade(count);
    marks.emplace_back(block({at.x + 0.5, at.y + 0.5}, cell_width - 1, chart_line - 1, shade));
    marks.emplace_back(chart_text(abridged(count, 7), {at.x + cell_width / 2, at.y}, Align::centre,
                                  false, ink_on(shade)));
  }
  drawing.width = width;
  drawing.height += height;
  return true;
}

/// Sets of pieces have no order of their own, so the best come first.
void draw_bars(const Sweep& table, Drawing& drawing) {
  std::vector<const SweepRow*> rows;
  rows.reserve(table.rows.size());
  for (const SweepRow& row : table.rows) rows.push_back(&row);
  const bool ranks = rows.size() > max_bars ||
                     (!table.columns.empty() && table.columns[0].kind == SweepColumn::Kind::piece);
  if (ranks) {
    std::stable_sort(rows.begin(), rows.end(), [](const SweepRow* a, const SweepRow* b) {
      return formats::is_fewer(b->solutions, a->solutions);
    });
    rows.resize(std::min(rows.size(), max_bars));
  }
  const CountScale scale(table.rows);
  std::string heading =
      fmt::format("solutions by {}", fmt::join(formats::headings_of(table), ", "));
  if (rows.size() < table.rows.size()) heading += fmt::format(": the best {}", rows.size());
  if (scale.is_logarithmic()) heading += " (log scale)";
  drawing.marks.emplace_back(
      chart_text(heading, {chart_border, drawing.height + chart_gap}, Align::left, true));

  std::vector<std::string> labels;
  double label_width = 0;
  double count_width = 0;
  for (const SweepRow* row : rows) {
    labels.push_back(fmt::format("{}", fmt::join(formats::words_of(table, *row), "  ")));
    label_width = std::max(label_width, width_of_label(labels.back()));
    count_width = std::max(count_width, width_of_label(abridged(row->solutions, 20)));
  }
  const auto columns = static_cast<std::size_t>(
      std::max(1.0, std::ceil(std::sqrt(static_cast<double>(rows.size()) / bars_in_one_column))));
  const std::size_t in_column = (rows.size() + columns - 1) / columns;
  const double bar_room = columns == 1 ? 2 * longest_bar : longest_bar;
  const double column_width = label_width + bar_room + count_width + 4 * chart_gap;
  const double top = drawing.height + chart_gap + chart_line;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t column = i / in_column;
    const double x = chart_border + column_width * column + label_width + chart_gap;
    const double y = top + chart_line * static_cast<double>(i % in_column);
    const double bar = bar_room * scale.length(rows[i]->solutions);
    drawing.marks.emplace_back(chart_text(labels[i], {x - chart_gap, y}, Align::right));
    if (bar > 0) drawing.marks.emplace_back(block({x, y + 2}, bar, chart_line - 4, bar_colour));
    drawing.marks.emplace_back(
        chart_text(abridged(rows[i]->solutions, 20), {x + bar + chart_gap / 2, y}, Align::left));
  }
  drawing.width = chart_border + column_width * static_cast<double>(columns);
  drawing.height = top + chart_line * static_cast<double>(in_column);
}

}  // namespace

Drawing draw_sweep(const Sweep& table) {
  formats::check_sweep(table);
  std::vector<std::string> remarks = formats::sweep_summary(table);
  if (!table.complete) {
    remarks.push_back(fmt::format("incomplete: {} of {} cases", table.rows.size(), table.cases));
  }
  // A title often names the puzzle's own board.
  const bool of_boards =
      !table.columns.empty() && table.columns[0].kind == SweepColumn::Kind::board;
  const std::string title =
      table.title + (of_boards && !table.title.empty() ? ": other boards" : "");
  const double top = chart_border + (title.empty() ? 0 : 1.5 * chart_line);
  Drawing drawing{0, top + chart_line * static_cast<double>(remarks.size()), title, {}};
  const std::vector<ChartAxis> axes = axes_of(table);
  if (axes.size() < 2 || !draw_shaded_tables(table, axes, drawing)) draw_bars(table, drawing);

  const double width = std::max(drawing.width - chart_border, least_chart_width);
  if (!title.empty()) {
    drawing.marks.emplace_back(
        fitted({title, {chart_border, chart_border + 13}, 15, Align::left, true}, width));
  }
  for (std::size_t i = 0; i < remarks.size(); ++i) {
    const Point at{chart_border, top + chart_line * (static_cast<double>(i) + 0.7)};
    drawing.marks.emplace_back(
        fitted({remarks[i], at, chart_type, Align::left, false, quiet_ink}, width));
  }
  drawing.width = width + 2 * chart_border;
  drawing.height += chart_border;
  return drawing;
}

}  // namespace render

std::string sweep_svg(const Sweep& table) {
  return render::to_svg(render::draw_sweep(table));
}

}  // namespace tessera
