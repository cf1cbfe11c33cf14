#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tessera::pack {

/// A whole number of any size. It is added to rarely, so it is kept in decimal, and few files
/// have to compile the library behind it.
class BigCount {
 public:
  BigCount() = default;
  explicit BigCount(std::uint64_t value) : decimal_(std::to_string(value)) {}

  /// From 64-bit digits, the lowest first.
  explicit BigCount(std::span<const std::uint64_t> limbs);

  /// Nullopt unless `text` is a number as `decimal()` writes it.
  static std::optional<BigCount> parse(std::string_view text);

  /// The ways to deal things into heaps of these sizes.
  static BigCount multinomial(std::span<const int> heaps);

  void add(const BigCount& other, std::uint64_t times = 1);

  [[nodiscard]] BigCount times(const BigCount& other) const;

  /// Rounds up, so that part of a sum still gives a lower bound.
  [[nodiscard]] BigCount divided_by(std::uint64_t divisor) const;

  [[nodiscard]] const std::string& decimal() const { return decimal_; }

  /// The value, or the largest that fits.
  [[nodiscard]] std::uint64_t saturated() const;

  /// The nearest double, or infinity.
  [[nodiscard]] double approximate() const;

  friend bool operator==(const BigCount&, const BigCount&) = default;

 private:
  std::string decimal_ = "0";
};

}  // namespace tessera::pack
