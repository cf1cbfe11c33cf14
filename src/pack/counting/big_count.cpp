#include "pack/counting/big_count.hpp"

#include <charconv>
#include <cstdlib>
#include <limits>

#include "pack/counting/integer.hpp"

namespace tessera::pack {

BigCount::BigCount(std::span<const std::uint64_t> limbs) {
  Integer value;
  for (auto limb = limbs.rbegin(); limb != limbs.rend(); ++limb) value = (value << 64) + *limb;
  decimal_ = value.str();
}

std::optional<BigCount> BigCount::parse(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos ||
      (text.size() > 1 && text.front() == '0')) {
    return std::nullopt;
  }
  BigCount count;
  count.decimal_ = text;
  return count;
}

BigCount BigCount::multinomial(std::span<const int> heaps) {
  Integer ways = 1;
  int dealt = 0;
  for (const int heap : heaps) {
    for (int held = 1; held <= heap; ++held) ways = ways * ++dealt / held;
  }
  BigCount count;
  count.decimal_ = ways.str();
  return count;
}

BigCount BigCount::times(const BigCount& other) const {
  BigCount product;
  product.decimal_ = (Integer(decimal_) * Integer(other.decimal_)).str();
  return product;
}

void BigCount::add(const BigCount& other, std::uint64_t times) {
  decimal_ = (Integer(decimal_) + Integer(other.decimal_) * times).str();
}

BigCount BigCount::divided_by(std::uint64_t divisor) const {
  BigCount quotient;
  quotient.decimal_ = ((Integer(decimal_) + (divisor - 1)) / divisor).str();
  return quotient;
}

std::uint64_t BigCount::saturated() const {
  std::uint64_t value = std::numeric_limits<std::uint64_t>::max();
  std::from_chars(decimal_.data(), decimal_.data() + decimal_.size(), value);
  return value;
}

double BigCount::approximate() const {
  return std::strtod(decimal_.c_str(), nullptr);
}

}  // namespace tessera::pack
