#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tessera/design.hpp"

namespace tessera::formats {

/// Throws InputError for rows that do not match the columns.
void check_sweep(const Sweep& table);

/// Of two counts in decimal.
bool is_fewer(std::string_view a, std::string_view b);

/// The headings of `words_of`.
std::vector<std::string> headings_of(const Sweep& table);

/// A row's values as people read them: all its pieces are one, such as "F I 2×L".
std::vector<std::string> words_of(const Sweep& table, const SweepRow& row);

/// In aligned columns, under their headings.
std::string sweep_text(const Sweep& table);

/// A line each for the fewest, the most and the cases with none.
std::vector<std::string> sweep_summary(const Sweep& table);

}  // namespace tessera::formats
