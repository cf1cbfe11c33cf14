#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "tessera/control.hpp"
#include "values.hpp"

namespace tessera::js {

/// One call of one of the package's functions. bindings/js/src has their arguments and results.
class Call {
 public:
  /// Hands the worker some text or bytes under a kind, and learns whether the search may go on.
  using Send = bool (*)(const char* kind, const char* data, std::size_t size);

  Call(Json arguments, std::string_view bytes, Send send);

  template <class Value>
  [[nodiscard]] Value get(const char* key) const {
    return field<Value>(arguments_, key);
  }

  template <class Value>
  [[nodiscard]] Value get(const char* key, Value absent) const {
    return field<Value>(arguments_, key, std::move(absent));
  }

  /// Sends the next item of an iterator, unless it is to be skipped. Returns whether to go on; if
  /// not, `control` is stopped too. The function then returns whether its list was complete.
  bool yield(const std::function<Json()>& make);

  /// Sends a file that is part of the result.
  void attach(std::string_view bytes) const { send_("file", bytes.data(), bytes.size()); }

  std::string_view file;  ///< The one argument that may be bytes.
  Control control;

 private:
  Json arguments_;
  Send send_;
  std::uint64_t skip_;
  std::atomic<bool> stop_ = false;
};

using Functions = std::map<std::string, Json (*)(Call&), std::less<>>;

// Each file adds its functions, and is listed in call.cpp.
void add_square(Functions& functions);
void add_files(Functions& functions);
void add_pack(Functions& functions);
void add_play(Functions& functions);
void add_apart(Functions& functions);
void add_design(Functions& functions);
void add_cover(Functions& functions);
void add_sudoku(Functions& functions);
void add_variants(Functions& functions);

}  // namespace tessera::js
