#pragma once

#include <vector>

namespace tessera::sudoku::solver {

/// Variables in a heap, those that took part in recent conflicts first.
class ActivityOrder {
 public:
  void add_variable() {
    activity_.push_back(0);
    place_.push_back(absent);
    restore(static_cast<int>(place_.size()) - 1);
  }

  void bump(int variable) {
    activity_[variable] += step_;
    if (place_[variable] != absent) rise(variable, place_[variable]);
  }

  /// Makes all earlier bumps count for a little less.
  void decay() {
    step_ *= 1.02;
    if (step_ < 1e100) return;
    for (double& activity : activity_) activity *= 1e-100;
    step_ *= 1e-100;
  }

  void restore(int variable) {
    if (place_[variable] != absent) return;
    heap_.push_back(variable);
    rise(variable, static_cast<int>(heap_.size()) - 1);
  }

  /// Takes out the most active variable; -1 if there is none.
  int pop() {
    if (heap_.empty()) return -1;
    const int top = heap_.front();
    const int last = heap_.back();
    heap_.pop_back();
    if (!heap_.empty()) sink(last);
    place_[top] = absent;
    return top;
  }

 private:
  static constexpr int absent = -1;

  void put(int variable, int place) {
    heap_[place] = variable;
    place_[variable] = place;
  }

  void rise(int variable, int place) {
    for (; place > 0 && activity_[heap_[(place - 1) / 2]] < activity_[variable];
         place = (place - 1) / 2) {
      put(heap_[(place - 1) / 2], place);
    }
    put(variable, place);
  }

  void sink(int variable) {
    const int size = static_cast<int>(heap_.size());
    int place = 0;
    for (int child = 1; child < size; place = child, child = 2 * place + 1) {
      if (child + 1 < size && activity_[heap_[child + 1]] > activity_[heap_[child]]) ++child;
      if (activity_[heap_[child]] <= activity_[variable]) break;
      put(heap_[child], place);
    }
    put(variable, place);
  }

  std::vector<double> activity_;
  std::vector<int> heap_;
  std::vector<int> place_;
  double step_ = 1;
};

}  // namespace tessera::sudoku::solver
