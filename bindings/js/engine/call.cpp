#include "call.hpp"

#include <algorithm>
#include <chrono>
#include <new>

namespace tessera::js {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto time_between_reports = std::chrono::milliseconds(25);
constexpr double longest_time_limit = 1e9;

Functions all_functions() {
  Functions functions;
  for (const auto add : {add_square, add_files, add_pack, add_play, add_apart, add_design,
                         add_cover, add_sudoku, add_variants}) {
    add(functions);
  }
  return functions;
}

bool post(Call::Send send, const char* kind, const Json& body) {
  const std::string text = body.dump(-1, ' ', false, Json::error_handler_t::replace);
  return send(kind, text.data(), text.size());
}

}  // namespace

Call::Call(Json arguments, std::string_view bytes, Send send)
    : file(bytes),
      arguments_(std::move(arguments)),
      send_(send),
      skip_(get<std::uint64_t>("skip", 0)) {
  control.stop = &stop_;
  control.memory_bytes = get("memory", control.memory_bytes);
  if (const auto seconds = get<std::optional<double>>("timeLimit")) {
    const std::chrono::duration<double> time(std::clamp(*seconds, 0.0, longest_time_limit));
    control.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  }
  control.on_progress = [this, due = Clock::now() +
                                     time_between_reports](const Progress& progress) mutable {
    if (Clock::now() < due) return;
    const Json report = {{"fraction", or_null(progress.fraction)},
                         {"nodes", progress.nodes},
                         {"solutions", progress.solutions}};
    if (!post(send_, "progress", report)) stop_ = true;
    due = Clock::now() + time_between_reports;
  };
}

bool Call::yield(const std::function<Json()>& make) {
  if (skip_ > 0) {
    --skip_;
  } else if (!stop_ && !post(send_, "item", make())) {
    stop_ = true;
  }
  return !stop_;
}

/// Sends any progress, items and files, and then a "result" or a "refusal" or a "failure".
extern "C" void tessera_call(const char* name, const char* arguments, const char* file,
                             std::size_t file_size, Call::Send send) {
  static const Functions functions = all_functions();
  try {
    Call call(Json::parse(arguments), {file, file_size}, send);
    post(send, "result", functions.at(name)(call));
  } catch (const InputError& error) {
    post(send, "refusal", {{"message", error.what()}, {"line", error.line()}});
  } catch (const std::bad_alloc&) {
    post(send, "failure", "this needs more memory than WebAssembly can have here");
  } catch (const std::exception& error) {
    post(send, "failure", error.what());
  }
}

}  // namespace tessera::js
