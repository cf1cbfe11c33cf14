#pragma once

#include <functional>

#include "convert.hpp"
#include "gil.hpp"
#include "search.hpp"

namespace tessera::python {

/// The value that an argument is converted to, and that a parameter of type T refers to.
template <class T>
struct Owner {
  using Type = T;
};
template <>
struct Owner<std::string_view> {
  using Type = std::string;
};
template <class T>
struct Owner<std::span<const T>> {
  using Type = std::vector<T>;
};
template <class T>
using Owned = typename Owner<std::remove_cvref_t<T>>::Type;

/// Adds C++ functions to the module. Each runs without the GIL.
struct Module {
  nb::module_ module;
  ToPython convert = {};

  /// A function that is soon done.
  template <class Result, class... Parameters>
  void call(const char* name, Result (*function)(Parameters...)) {
    add(name, [function, to_python = convert](const nb::args& arguments) {
      const auto values = values_of<Parameters...>(arguments);
      std::optional<Result> result;
      without_gil([&] { result = std::apply(function, values); });
      return to_python(*result);
    });
  }

  /// A function that takes a Control. In Python it returns a Search, not yet started.
  template <class Result, class... Parameters>
  void search(const char* name, Result (*function)(const Run&, Parameters...)) {
    add(name, [function, to_python = convert](const nb::args& arguments) {
      return search_object(
          [function, values = values_of<Parameters...>(arguments)](const Run& run) {
            const auto with_run = [&](const auto&... value) { return function(run, value...); };
            return pending(std::apply(with_run, values), run.convert);
          },
          to_python);
    });
  }

 private:
  template <class... Parameters>
  static std::tuple<Owned<Parameters>...> values_of(const nb::args& arguments) {
    if (arguments.size() != sizeof...(Parameters))
      throw nb::type_error("wrong number of arguments");
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
      return std::tuple<Owned<Parameters>...>{from_python<Owned<Parameters>>(arguments[index])...};
    }
    (std::index_sequence_for<Parameters...>());
  }

  void add(const char* name, std::function<nb::object(const nb::args&)> function);
  static nb::object search_object(Search::Work work, ToPython convert);
};

void add_packing(Module& module);
void add_sudoku(Module& module);

}  // namespace tessera::python
