#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <nanobind/nanobind.h>

#include "tessera/cell.hpp"

// Values cross by copy: a struct is a frozen dataclass, an enum a string, a list a tuple. So Python
// holds nothing of C++, and a search needs nothing of Python.

namespace tessera::python {

namespace nb = nanobind;

/// A file's content, as opposed to text.
struct Bytes {
  std::string content;
};

template <class T>
struct Record;
template <class T>
struct Names;

/// Pairs a struct with the dataclass at a path such as "sudoku.Grid", which has the same fields.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define TESSERA_RECORD(Type, class_path, ...)                 \
  template <>                                                 \
  struct Record<Type> {                                       \
    static const DataClass& data_class() {                    \
      static const DataClass known{class_path, #__VA_ARGS__}; \
      return known;                                           \
    }                                                         \
    static auto fields(auto& record) {                        \
      auto& [__VA_ARGS__] = record;                           \
      return std::tie(__VA_ARGS__);                           \
    }                                                         \
  }

/// Names every value of an enum, in order.
#define TESSERA_NAMES(Type, ...)                     \
  template <>                                        \
  struct Names<Type> {                               \
    static constexpr std::array all = {__VA_ARGS__}; \
  }
// NOLINTEND(bugprone-macro-parentheses)

class DataClass {
 public:
  DataClass(const char* path, std::string_view field_names);

  [[nodiscard]] nb::object make(std::span<const nb::object> values) const;
  [[nodiscard]] bool is_class_of(nb::handle value) const;
  /// Raises TypeError for a value of another class.
  [[nodiscard]] std::vector<nb::object> values_of(nb::handle value) const;

 private:
  [[nodiscard]] PyTypeObject* type() const;

  const char* path_;
  std::vector<nb::handle> field_names_;
  mutable nb::handle type_;
};

/// The attribute of the package at a path such as "sudoku.Grid".
nb::object exported(std::string_view path);

nb::object tuple_of(std::span<const nb::object> values);

/// Each raises TypeError or InputError for what is not one.
std::string text_of(nb::handle value);
Cell cell_of(nb::handle value);
std::size_t index_of_name(nb::handle value, std::span<const char* const> names);
nb::object whole_number(nb::handle value);
[[noreturn]] void refuse_number(nb::handle value);

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Parts>
inline constexpr bool is_a<Template<Parts...>, Template> = true;

template <class T>
T from_python(nb::handle value) {
  if constexpr (std::is_same_v<T, bool>) {
    return static_cast<bool>(nb::bool_(value));
  } else if constexpr (std::is_integral_v<T>) {
    T number = 0;
    if (!nb::try_cast(whole_number(value), number)) refuse_number(value);
    return number;
  } else if constexpr (std::is_same_v<T, double>) {
    const double number = PyFloat_AsDouble(value.ptr());
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    return number;
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(index_of_name(value, Names<T>::all));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return text_of(value);
  } else if constexpr (std::is_same_v<T, Cell>) {
    return cell_of(value);
  } else if constexpr (is_a<T, std::optional>) {
    return value.is_none() ? T() : T(from_python<typename T::value_type>(value));
  } else if constexpr (is_a<T, std::pair>) {
    using Part = typename T::first_type;
    const auto parts = from_python<std::vector<Part>>(value);
    if (parts.size() != 2) throw nb::type_error("expected a pair");
    return {parts[0], parts[1]};
  } else if constexpr (is_a<T, std::variant>) {
    using Second = std::variant_alternative_t<1, T>;
    if (Record<Second>::data_class().is_class_of(value)) return from_python<Second>(value);
    return from_python<std::variant_alternative_t<0, T>>(value);
  } else if constexpr (is_a<T, std::vector>) {
    T list;
    for (const nb::handle item : value) list.push_back(from_python<typename T::value_type>(item));
    return list;
  } else {
    const std::vector<nb::object> values = Record<T>::data_class().values_of(value);
    auto next = values.begin();
    T record{};
    std::apply(
        [&](auto&... field) {
          ((field = from_python<std::decay_t<decltype(field)>>(*next++)), ...);
        },
        Record<T>::fields(record));
    return record;
  }
}

struct ToPython {
  bool flat_cells = false;  ///< Cells are pairs, without their layer.

  template <class T>
  nb::object operator()(const T& value) const {
    if constexpr (std::is_arithmetic_v<T>) {
      return nb::cast(value);
    } else if constexpr (std::is_enum_v<T>) {
      return nb::str(Names<T>::all.at(static_cast<std::size_t>(value)));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return nb::str(value.data(), value.size());
    } else if constexpr (std::is_same_v<T, Bytes>) {
      return nb::bytes(value.content.data(), value.content.size());
    } else if constexpr (std::is_same_v<T, Cell>) {
      if (flat_cells) return nb::make_tuple(value.row, value.column);
      return nb::make_tuple(value.row, value.column, value.layer);
    } else if constexpr (is_a<T, std::optional>) {
      return value ? (*this)(*value) : nb::none();
    } else if constexpr (is_a<T, std::pair> || is_a<T, std::tuple>) {
      return tuple_of(each(value));
    } else if constexpr (is_a<T, std::variant>) {
      return std::visit(*this, value);
    } else if constexpr (is_a<T, std::vector>) {
      std::vector<nb::object> items;
      items.reserve(value.size());
      for (const auto& item : value) items.push_back((*this)(item));
      return tuple_of(items);
    } else {
      return Record<T>::data_class().make(each(Record<T>::fields(value)));
    }
  }

 private:
  template <class Tuple>
  [[nodiscard]] auto each(const Tuple& parts) const {
    return std::apply([this](const auto&... part) { return std::array{(*this)(part)...}; }, parts);
  }
};

}  // namespace tessera::python
