#include "search.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>

#include "gil.hpp"
#include "tessera/error.hpp"

namespace tessera::python {
namespace {

constexpr std::chrono::milliseconds longest_wait(50);
constexpr std::size_t most_room = 256;
constexpr double longest_timeout = 1e9;
constexpr unsigned most_threads = 1024;

/// Python acts on a signal only between its own steps. While this lives, SIGINT sets `raised` too.
class Interruption {
 public:
  static inline std::atomic<bool> raised = false;

  Interruption() {
    raised = false;
    sigaction(SIGINT, nullptr, &before);
    if (before.sa_handler == SIG_IGN || before.sa_handler == SIG_DFL) return;
    struct sigaction ours = before;
    ours.sa_flags |= SA_SIGINFO;
    ours.sa_sigaction = handle;
    sigaction(SIGINT, &ours, nullptr);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { sigaction(SIGINT, &before, nullptr); }

 private:
  static void handle(int signal, siginfo_t* info, void* context) {
    raised = true;
    if ((before.sa_flags & SA_SIGINFO) != 0) return before.sa_sigaction(signal, info, context);
    before.sa_handler(signal);
  }

  static inline struct sigaction before = {};
};

}  // namespace

Search::Search(Work work, ToPython convert)
    : work_(std::move(work)), run_{{.stop = &stop_}, this, convert} {}

Search::~Search() {
  close();
}

void Search::limit(std::optional<double> seconds, unsigned threads,
                   std::optional<std::size_t> memory) {
  if (seconds && !(*seconds >= 0)) throw InputError("timeout must be 0 or more seconds");
  if (threads > most_threads) throw InputError("threads must be from 0 to 1024");
  if (seconds) {
    const std::chrono::duration<double> wait(std::min(*seconds, longest_timeout));
    run_.control.deadline = std::chrono::steady_clock::now() +
                            std::chrono::duration_cast<std::chrono::nanoseconds>(wait);
  }
  run_.control.threads = threads;
  if (memory) run_.control.memory_bytes = *memory;
}

nb::object Search::run(bool interruptible) {
  while (true) {
    // A handler that raises nothing wants the program to go on, so the search starts again.
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    std::optional<Interruption> interruption;
    if (interruptible) {
      interruption.emplace();
      run_.control.stop = &Interruption::raised;
    }
    without_gil([this] { result_ = work_(run_); });
    interruption.reset();
    if (!*run_.control.stop) return result_();
  }
}

void Search::start() {
  run_.control.on_progress = [this](const Progress& progress) {
    const std::lock_guard lock(mutex_);
    progress_ = progress;
  };
  thread_ = std::thread([this] {
    try {
      result_ = work_(run_);
    } catch (...) {
      failure_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  });
}

bool Search::push(Pending item) {
  std::unique_lock lock(mutex_);
  items_.push_back(std::move(item));
  changed_.notify_all();
  changed_.wait(lock, [this] { return stop_ || items_.size() < room_; });
  return !stop_;
}

nb::object Search::take() {
  std::vector<Pending> taken;
  bool is_over = false;
  without_gil([&] {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, longest_wait, [this] { return ended_ || !items_.empty(); });
    taken.swap(items_);
    is_over = ended_ && taken.empty();
    room_ = std::min(room_ + taken.size(), most_room);
    changed_.notify_all();
  });
  if (is_over) return nb::none();
  std::vector<nb::object> items;
  items.reserve(taken.size());
  for (const Pending& item : taken) items.push_back(item());
  return tuple_of(items);
}

Progress Search::progress() {
  const std::lock_guard lock(mutex_);
  return progress_;
}

nb::object Search::result() {
  close();
  if (failure_) std::rethrow_exception(failure_);
  return result_();
}

void Search::close() {
  if (!thread_.joinable()) return;
  without_gil([this] {
    {
      const std::lock_guard lock(mutex_);
      stop_ = true;
      changed_.notify_all();
    }
    thread_.join();
  });
}

}  // namespace tessera::python
