#include "cli/io/stop.hpp"

#include <csignal>
#include <cstdio>
#include <thread>
#include <utility>

#include <pthread.h>
#include <sys/time.h>
#include <unistd.h>

namespace tessera::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds tick(20);
/// Leaves time to clean up and free memory within half a second.
constexpr std::chrono::milliseconds grace(330);
constexpr int last_words_microseconds = 50'000;
constexpr int exit_cut_short = 3;

std::atomic<bool> stopping = false;
std::atomic<int> signals_seen = 0;
std::atomic<int> fatal_signal = 0;
std::atomic<int> reprieves = 0;
std::optional<Clock::time_point> deadline;

struct Cleanups {
  std::recursive_mutex mutex;
  std::list<std::function<void()>> actions;
};

/// Never destroyed, since the backstop's thread outlives `main`.
Cleanups& cleanups() {
  static Cleanups& kept = *new Cleanups;
  return kept;
}

const char* cause_of_stop() {
  return was_interrupted() ? "interrupted" : "the time limit was reached";
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

void note_signal(int signal) {
  if (signal == SIGHUP || signal == SIGPIPE) fatal_signal = signal;
  request_stop();
}

void die_of_fatal_signal() {
  const int signal = fatal_signal;
  if (signal == 0) return;
  handle(signal, SIG_DFL);
  raise(signal);
}

[[noreturn]] void exit_at_once(int /*signal*/) {
  die_of_fatal_signal();
  _exit(exit_cut_short);
}

[[noreturn]] void end_by_force() {
  cleanups().mutex.lock();
  for (const std::function<void()>& action : cleanups().actions) action();

  // Either stream may be a full pipe, which is perhaps why the command has not stopped.
  handle(SIGALRM, exit_at_once);
  const itimerval soon{{}, {0, last_words_microseconds}};
  setitimer(ITIMER_REAL, &soon, nullptr);
  if (!pipe_is_broken()) {
    std::fprintf(stderr, "incomplete: %s; no more is written\n", cause_of_stop());
  }
  flockfile(stdout);
  std::fflush(stdout);
  exit_at_once(0);
}

void* run_backstop(void* /*unused*/) {
  while (!stop_requested()) std::this_thread::sleep_for(tick);
  stopping = true;
  std::this_thread::sleep_for(grace);
  // Until now a repeated signal did not count: `timeout` and a closing terminal send theirs twice.
  const int seen = signals_seen;
  if (reprieves > 0) {
    while (reprieves > 0 && signals_seen == seen) std::this_thread::sleep_for(tick);
    if (reprieves == 0) std::this_thread::sleep_for(grace);  // To report what was saved.
  }
  end_by_force();
}

}  // namespace

void start_watch() {
  // With no thread to be had, commands still stop wherever they poll.
  pthread_t backstop{};
  if (pthread_create(&backstop, nullptr, run_backstop, nullptr) == 0) pthread_detach(backstop);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (!is_ignored(signal)) handle(signal, note_signal);
  }
  handle(SIGPIPE, note_signal);
}

void end_watch() {
  cleanups().mutex.lock();
  die_of_fatal_signal();
}

void set_time_limit(double seconds) {
  deadline = Clock::now() + std::chrono::microseconds(static_cast<std::int64_t>(seconds * 1e6));
}

std::optional<Clock::time_point> time_limit() {
  return deadline;
}

void request_stop() {
  ++signals_seen;
  stopping = true;
}

const std::atomic<bool>& stop_flag() {
  return stopping;
}

bool stop_requested() {
  return stopping || (deadline && Clock::now() >= *deadline);
}

bool was_interrupted() {
  return signals_seen > 0;
}

bool pipe_is_broken() {
  return fatal_signal == SIGPIPE;
}

Abandoned::Abandoned() : std::runtime_error(cause_of_stop()) {}

void abandon_if_stopped() {
  if (stop_requested()) throw Abandoned();
}

Reprieve::Reprieve() {
  ++reprieves;
}

Reprieve::~Reprieve() {
  --reprieves;
}

std::unique_lock<std::recursive_mutex> lock_out_backstop() {
  return std::unique_lock(cleanups().mutex);
}

Cleanup::Cleanup(std::function<void()> action) {
  const auto lock = lock_out_backstop();
  cleanups().actions.push_front(std::move(action));
  entry_ = cleanups().actions.begin();
}

Cleanup::~Cleanup() {
  const auto lock = lock_out_backstop();
  cleanups().actions.erase(entry_);
}

}  // namespace tessera::cli
