#pragma once

#include <chrono>
#include <exception>
#include <thread>

#include <nanobind/nanobind.h>

namespace tessera::python {

/// Calls a function of Python's C API that may wait for the GIL. At exit, Python up to 3.13 ends a
/// daemon thread there by unwinding it, and our destructors would run without the GIL. So it
/// sleeps.
template <class Function, class... Arguments>
auto enter_python(Function function, Arguments... arguments) {
  try {
    return function(arguments...);
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// Runs `work` while other Python threads do.
template <class Work>
void without_gil(const Work& work) {
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  enter_python(PyEval_RestoreThread, state);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tessera::python
