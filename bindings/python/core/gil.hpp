#pragma once

#include <chrono>
#include <exception>
#include <thread>

#include <nanobind/nanobind.h>

namespace tessera::python {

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
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    // At exit, Python up to 3.13 ends a daemon thread by unwinding it, which would abort here.
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tessera::python
