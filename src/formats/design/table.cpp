#include "formats/design/table.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/csv.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/decode.hpp"
#include "formats/text/escape.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace formats {
namespace {

constexpr std::size_t max_named_cases = 6;
constexpr std::size_t max_named_characters = 60;

bool is_decimal(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos &&
         (text[0] != '0' || text.size() == 1);
}

bool varies_pieces(const Sweep& table) {
  return !table.columns.empty() && table.columns.back().kind == SweepColumn::Kind::piece;
}

/// Such as "Jan 1; Jan 2; and 7 more".
std::string cases_with(const Sweep& table, const std::string& solutions) {
  std::string names;
  std::size_t named = 0;
  std::size_t more = 0;
  for (const SweepRow& row : table.rows) {
    if (row.solutions != solutions) continue;
    if (named == max_named_cases || names.size() > max_named_characters) {
      ++more;
    } else {
      names += fmt::format("{}{}", named++ > 0 ? "; " : "", fmt::join(words_of(table, row), " "));
    }
  }
  return more == 0 ? names : fmt::format("{}; and {} more", names, more);
}

/// The names of the columns and then "solutions", all different.
std::vector<std::string> keys_of(const Sweep& table) {
  std::vector<std::string> keys;
  for (const SweepColumn& column : table.columns) {
    std::string key = column.name;
    while (key == "solutions" || std::count(keys.begin(), keys.end(), key) > 0) {
      key.insert(0, column.kind == SweepColumn::Kind::piece ? "piece " : "group ");
    }
    keys.push_back(std::move(key));
  }
  keys.emplace_back("solutions");
  return keys;
}

}  // namespace

void check_sweep(const Sweep& table) {
  for (const SweepRow& row : table.rows) {
    bool fits = row.values.size() == table.columns.size() && is_decimal(row.solutions);
    for (std::size_t i = 0; fits && i < row.values.size(); ++i) {
      fits = table.columns[i].kind != SweepColumn::Kind::piece || whole_number(row.values[i]);
    }
    if (!fits) throw InputError("a row of the sweep does not match its columns");
  }
}

bool is_fewer(std::string_view a, std::string_view b) {
  return std::pair(a.size(), a) < std::pair(b.size(), b);
}

std::vector<std::string> headings_of(const Sweep& table) {
  std::vector<std::string> headings;
  for (const SweepColumn& column : table.columns) {
    if (column.kind != SweepColumn::Kind::piece) headings.push_back(escape_controls(column.name));
  }
  if (varies_pieces(table)) headings.emplace_back("pieces");
  return headings;
}

std::vector<std::string> words_of(const Sweep& table, const SweepRow& row) {
  std::vector<std::string> words;
  std::string pieces;
  for (std::size_t i = 0; i < row.values.size(); ++i) {
    const std::string& value = row.values[i];
    if (table.columns[i].kind != SweepColumn::Kind::piece) {
      words.push_back(escape_controls(value));
    } else if (value != "0") {
      if (!pieces.empty()) pieces += ' ';
      if (value != "1") pieces += value + "×";
      pieces += table.columns[i].name;
    }
  }
  if (varies_pieces(table)) words.push_back(pieces.empty() ? "-" : escape_controls(pieces));
  return words;
}

std::string sweep_text(const Sweep& table) {
  std::vector<std::vector<std::string>> lines = {headings_of(table)};
  lines[0].emplace_back("solutions");
  for (const SweepRow& row : table.rows) {
    lines.emplace_back(words_of(table, row)).push_back(row.solutions);
  }
  std::vector<std::size_t> widths(lines[0].size());
  for (const std::vector<std::string>& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      widths[i] = std::max(widths[i], split_characters(line[i]).size());
    }
  }
  std::string text;
  for (const std::vector<std::string>& line : lines) {
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
      text += fmt::format("{:<{}}  ", line[i], widths[i]);
    }
    text += fmt::format("{:>{}}\n", line.back(), widths.back());
  }
  return text;
}

std::vector<std::string> sweep_summary(const Sweep& table) {
  std::string fewest;
  std::string most;
  std::size_t none = 0;
  for (const SweepRow& row : table.rows) {
    if (row.solutions == "0") {
      ++none;
      continue;
    }
    if (fewest.empty() || is_fewer(row.solutions, fewest)) fewest = row.solutions;
    if (is_fewer(most, row.solutions)) most = row.solutions;
  }
  std::vector<std::string> lines;
  if (!most.empty()) {
    lines.push_back(fmt::format("fewest: {} ({})", fewest, cases_with(table, fewest)));
    lines.push_back(fmt::format("most: {} ({})", most, cases_with(table, most)));
  }
  lines.push_back(fmt::format("none: {} of {} case{}", none, table.rows.size(),
                              table.rows.size() == 1 ? "" : "s"));
  if (none > 0) lines.back() += " (" + cases_with(table, "0") + ")";
  return lines;
}

}  // namespace formats

std::string sweep_csv(const Sweep& table) {
  formats::check_sweep(table);
  // Telling what a spreadsheet would convert is slow, and a sweep has few different values.
  std::map<std::string, std::string> fields;
  const auto field_of = [&](const std::string& text) -> const std::string& {
    const auto [entry, is_new] = fields.try_emplace(text, text);
    if (is_new && !formats::is_decimal(text)) entry->second = formats::csv_text(text);
    return entry->second;
  };
  std::string csv;
  for (const std::string& key : formats::keys_of(table)) csv += field_of(key) + ',';
  csv.back() = '\n';
  for (const SweepRow& row : table.rows) {
    for (const std::string& value : row.values) csv += field_of(value) + ',';
    csv += row.solutions + '\n';
  }
  return csv;
}

std::string sweep_json(const Sweep& table) {
  formats::check_sweep(table);
  const auto dump = [](const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  };
  const std::vector<std::string> keys = formats::keys_of(table);
  std::string text =
      fmt::format(R"({{"title":{},"columns":{},"rows":[)", dump(table.title), dump(keys));
  for (const SweepRow& row : table.rows) {
    nlohmann::ordered_json json;
    for (std::size_t i = 0; i < row.values.size(); ++i) {
      json[keys[i]] = row.values[i];
      if (table.columns[i].kind == SweepColumn::Kind::piece)
        json[keys[i]] = std::stoi(row.values[i]);
    }
    json[keys.back()] = row.solutions;
    text += (&row == table.rows.data() ? "\n" : ",\n") + dump(json);
  }
  return text + fmt::format("\n],\"cases\":{},\"complete\":{}}}\n", table.cases, table.complete);
}

}  // namespace tessera
