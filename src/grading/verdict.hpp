#pragma once

#include <string>
#include <string_view>

#include "grading/cases.hpp"

namespace tessera::grading {

/// One run of someone's solver.
struct Run {
  enum class End { exited, signalled, timed_out, flooded };

  End end = End::exited;
  int code = 0;  ///< The exit status, or the signal.
  std::string out = {};
  std::string err = {};
  double seconds = 0;
};

enum class Verdict {
  pass,
  timeout,
  crash,
  flood,
  accepts_bad_file,
  rejects_good_file,
  wrong_answer,
  not_smallest,
  not_canonical,
  wrong_format,
  wrong_exit_status,
  skipped,
};

/// Such as "not-smallest".
std::string_view name_of(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::pass;
  std::string detail = {};  ///< What was wrong, as a sentence.
};

/// What the course's drop-in program prints for the case.
std::string expected_output(const Course& course, const Case& test);

Judgement judge(const Course& course, const Case& test, const Run& run);

}  // namespace tessera::grading
