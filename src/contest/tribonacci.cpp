#include <array>

#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/core.h>

#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

using Number = boost::multiprecision::cpp_int;
using Matrix = std::array<std::array<Number, 3>, 3>;

Matrix product(const Matrix& a, const Matrix& b, const Number& modulus) {
  Matrix result;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      for (int i = 0; i < 3; ++i) result[row][column] += a[row][i] * b[i][column];
      result[row][column] %= modulus;
    }
  }
  return result;
}

}  // namespace

std::string tribonacci(std::uint64_t term, int digits) {
  if (term < 1 || term > max_tribonacci_term) {
    throw InputError(fmt::format("there is no term {}; give 1 to {}", term, max_tribonacci_term));
  }
  if (digits < 1 || digits > max_tribonacci_digits) {
    throw InputError(
        fmt::format("cannot show {} digits; give 1 to {}", digits, max_tribonacci_digits));
  }
  const Number modulus("1" + std::string(digits, '0'));
  // `step` takes three terms in a row to the next three; `jump` becomes its power `term` - 1.
  Matrix step = {{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}}};
  Matrix jump = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  for (std::uint64_t steps = term - 1; steps > 0; steps /= 2) {
    if (steps % 2 == 1) jump = product(jump, step, modulus);
    step = product(step, step, modulus);
  }
  const Number last_digits = (jump[0][0] + jump[0][1] + jump[0][2]) % modulus;
  return fmt::format("{:0>{}}", last_digits.str(), digits);
}

}  // namespace tessera::contest
