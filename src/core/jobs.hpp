#pragma once

#include <cassert>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "tessera/control.hpp"

namespace tessera {

/// True once a stop was asked for or the deadline has passed. Reads the clock: poll it sparingly.
bool must_stop(const Control& control);

/// The number of threads that `control` asks for; always 1 on the web.
unsigned thread_count(const Control& control);

/// Calls `work(worker)` for each worker from 0 at once, worker 0 on this thread, and waits for all.
/// If the system grants fewer threads, only the lower numbers run. Rethrows the first exception.
void run_workers(unsigned workers, const std::function<void(unsigned)>& work);

/// Runs jobs on several threads and delivers their results in job order, holding few at a time.
///
/// `next()` gives the next job, or nullopt at the end; `work(job, worker)` gives its result;
/// `deliver(result)` returns false to stop early. Only `work` runs on several threads at once.
template <class Next, class Work, class Deliver>
void run_in_order(unsigned workers, Next next, Work work, Deliver deliver) {
  using Job = typename decltype(next())::value_type;
  using Result = decltype(work(std::declval<Job>(), 0U));
  assert(workers > 0);
  const std::size_t window = std::size_t{4} * workers;

  std::mutex mutex;
  std::condition_variable moved;
  std::map<std::size_t, Result> waiting;
  std::size_t started = 0;
  std::size_t delivered = 0;
  bool exhausted = false;
  bool abandoned = false;

  auto take_jobs = [&](unsigned worker) {
    std::unique_lock lock(mutex);
    while (true) {
      moved.wait(lock, [&] { return exhausted || abandoned || started - delivered < window; });
      if (exhausted || abandoned) return;
      std::optional<Job> job = next();
      if (!job) {
        exhausted = true;
        moved.notify_all();
        return;
      }
      const std::size_t number = started++;
      lock.unlock();
      Result result = work(std::move(*job), worker);
      lock.lock();
      assert(number >= delivered && waiting.size() < window);
      waiting.emplace(number, std::move(result));
      while (!abandoned && waiting.contains(delivered)) {
        abandoned = !deliver(std::move(waiting.extract(delivered).mapped()));
        ++delivered;
      }
      moved.notify_all();
    }
  };
  run_workers(workers, [&](unsigned worker) {
    try {
      take_jobs(worker);
    } catch (...) {
      const std::lock_guard lock(mutex);
      abandoned = true;
      moved.notify_all();
      throw;
    }
  });
}

}  // namespace tessera
