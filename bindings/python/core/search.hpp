#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "convert.hpp"
#include "tessera/control.hpp"

namespace tessera::python {

/// A C++ value that becomes a Python one once the GIL is held.
using Pending = std::function<nb::object()>;

template <class T>
Pending pending(T value, ToPython convert) {
  return [value = std::move(value), convert] { return convert(value); };
}

class Search;

/// What a running search is given.
struct Run {
  Control control;
  Search* search = nullptr;
  ToPython convert;

  /// Hands an item to the reader, waiting while it is behind. Returns whether to go on.
  template <class T>
  bool emit(T item) const;  // NOLINT(modernize-use-nodiscard): the Control is stopped as well.
};

/// A call with a Control, to be run once: on the caller's thread, or on its own if it lists items
/// or reports progress. Its own thread never touches Python.
class Search {
 public:
  using Work = std::function<Pending(const Run&)>;

  Search(Work work, ToPython convert);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search();

  void limit(std::optional<double> seconds, unsigned threads, std::optional<std::size_t> memory);

  /// Runs it here. If `interruptible`, SIGINT stops it; the caller must be Python's main thread.
  nb::object run(bool interruptible);

  void start();
  /// The items that come within a moment, which may be none; None once the search has ended.
  nb::object take();
  Progress progress();
  /// After the end. Raises what the search threw.
  nb::object result();
  void close();

  bool push(Pending item);

 private:
  Work work_;
  Run run_;
  std::atomic<bool> stop_ = false;
  std::thread thread_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Pending> items_;
  std::size_t room_ = 1;  ///< Grows as items are read, so that an idle reader costs little.
  Progress progress_;
  bool ended_ = false;
  Pending result_;
  std::exception_ptr failure_;
};

template <class T>
bool Run::emit(T item) const {
  return search->push(pending(std::move(item), convert));
}

}  // namespace tessera::python
