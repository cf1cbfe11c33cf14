#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

std::uint64_t power_of_ten(int exponent) {
  std::uint64_t power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

/// The last `digits` digits of `number`, backwards.
std::uint64_t reversed(std::uint64_t number, int digits) {
  std::uint64_t result = 0;
  for (; digits > 0; --digits, number /= 10) result = result * 10 + number % 10;
  return result;
}

/// The palindromic squares of `length` digits, ascending.
///
/// A root's last digits fix its square's last digits, and so a palindrome's first ones, which leave
/// only a narrow range for the root. The work is thus the square root of trying every root.
std::vector<std::uint64_t> squares_of_length(int length) {
  const int known = (length + 3) / 4;
  const std::uint64_t modulus = power_of_ten(known);
  const std::uint64_t span = power_of_ten(length - known);
  std::vector<std::uint64_t> found;
  for (std::uint64_t ending = 1; ending < modulus; ++ending) {
    if (ending % 10 == 0) continue;
    const std::uint64_t low = reversed(ending * ending, known) * span;
    const auto least_root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(low)));
    for (std::uint64_t root = least_root - least_root % modulus + ending; root * root < low + span;
         root += modulus) {
      const std::uint64_t square = root * root;
      if (square >= low && reversed(square, length) == square) found.push_back(square);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

std::vector<std::uint64_t> palindromic_squares(int count) {
  if (count < 0 || count > max_palindromes) {
    throw InputError(
        fmt::format("cannot list {} squares; the limit is {}", count, max_palindromes));
  }
  std::vector<std::uint64_t> squares;
  for (int length = 1; std::ssize(squares) < count; ++length) {
    const std::vector<std::uint64_t> more = squares_of_length(length);
    squares.insert(squares.end(), more.begin(), more.end());
  }
  squares.resize(count);
  return squares;
}

}  // namespace tessera::contest
