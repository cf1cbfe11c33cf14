#include "core/jobs.hpp"

#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "core/system.hpp"

namespace tessera {

bool must_stop(const Control& control) {
  if (control.stop != nullptr && control.stop->load(std::memory_order_relaxed)) return true;
  return control.deadline && std::chrono::steady_clock::now() >= *control.deadline;
}

unsigned thread_count([[maybe_unused]] const Control& control) {
#if defined(__EMSCRIPTEN__)
  return 1;
#else
  return control.threads != 0 ? control.threads : usable_cores();
#endif
}

void run_workers(unsigned workers, const std::function<void(unsigned)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };

  // Not std::jthread: Apple's standard library lacks it, and the main job must build there.
  std::vector<std::thread> threads;
  threads.reserve(workers);
  for (unsigned worker = 1; worker < workers; ++worker) {
    try {
      threads.emplace_back(guarded, worker);
    } catch (const std::system_error&) {
      break;
    }
  }
  guarded(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tessera
