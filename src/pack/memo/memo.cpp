#include "pack/memo/memo.hpp"

#include <atomic>
#include <functional>

#include "core/jobs.hpp"
#include "pack/memo/frontier.hpp"
#include "pack/memo/state_table.hpp"

namespace tessera::pack {
namespace {

using Word = StateTable::Word;

/// Below so many states at a cell, starting threads costs more than it saves.
constexpr std::size_t states_worth_sharing = 4096;
constexpr std::size_t states_at_a_time = 16384;
constexpr std::size_t prefetch_distance = 16;
constexpr unsigned max_parts = 32;
/// Tables number their states in 32 bits.
constexpr std::uint64_t max_table_bytes = std::uint64_t{1} << 34;

/// States on their way from one thread to the part of the memo that another thread fills.
struct alignas(64) Outbox {
  struct Letter {
    std::span<const Word> ways;
    int cell = 0;
  };

  std::vector<Letter> letters;
  std::vector<Word> keys;
};

/// The memo has a table for each first empty cell, cut by hash into one part for each thread.
/// Counts only add up, so a table may be passed on to later cells early and filled again: that is
/// how a full memo evicts. It merges fewer states, and the total stays the same.
class Sweep {
 public:
  Sweep(const Cover& cover, double max_moves, const Control& control)
      : frontier_(cover),
        control_(control),
        max_moves_(max_moves),
        end_(cover.required_cells),
        parts_(std::min(thread_count(control), max_parts)),
        shared_bytes_(std::min<std::uint64_t>(control.memory_bytes / 3, max_table_bytes)),
        own_bytes_(shared_bytes_ / (end_ + 1)),
        tables_((end_ + 1) * parts_, Part{StateTable(frontier_.key_words())}),
        outboxes_(parts_ * parts_) {}

  MemoCount run() {
    const Word one_way = 1;
    table(0, 0).add(std::vector<Word>(frontier_.key_words()), {&one_way, 1});
    for (; swept_ < end_ && !stopped_; ++swept_) pass_on(swept_);
    result_.complete = !stopped_;
    for (unsigned part = 0; part < parts_; ++part) {
      if (table(end_, part).size() > 0) result_.solutions.add(BigCount(table(end_, part).ways(0)));
    }
    return result_;
  }

 private:
  struct alignas(64) Part {
    StateTable table;
  };

  StateTable& table(int cell, unsigned part) { return tables_[cell * parts_ + part].table; }

  std::size_t bytes_at(int cell) {
    std::size_t bytes = 0;
    for (unsigned part = 0; part < parts_; ++part) bytes += table(cell, part).bytes();
    return bytes;
  }

  /// Empties the table of `cell` into those of later cells.
  void pass_on(int cell) {
    const Frontier::Moves moves = frontier_.moves_at(cell);
    const std::size_t letter_bytes = sizeof(Outbox::Letter) + frontier_.key_words() * sizeof(Word);
    const std::size_t affordable = own_bytes_ / letter_bytes / (moves.rows.size() + 1) / parts_;
    const std::size_t step = std::clamp<std::size_t>(affordable, 1, states_at_a_time);
    std::size_t states = 0;
    for (unsigned part = 0; part < parts_; ++part) {
      states = std::max(states, table(cell, part).size());
    }
    for (std::size_t first = 0; first < states && !stopped_; first += step) {
      const bool shared =
          std::min(step, states - first) * (moves.rows.size() + 1) >= states_worth_sharing;
      for_each_part(shared, [&](unsigned part) { send(moves, part, first, first + step); });
      for_each_part(shared, [&](unsigned part) { receive(part); });
      take_stock();
      evict_after(cell);
    }
    for (unsigned part = 0; part < parts_; ++part) {
      table(cell, part) = StateTable(frontier_.key_words());
    }
  }

  void for_each_part(bool shared, const std::function<void(unsigned)>& work) const {
    std::atomic<unsigned> next = 0;
    run_workers(shared ? parts_ : 1, [&](unsigned) {
      for (unsigned part = next++; part < parts_; part = next++) work(part);
    });
  }

  void send(const Frontier::Moves& moves, unsigned part, std::size_t first, std::size_t last) {
    const StateTable& from = table(moves.cell, part);
    std::vector<Word> next(frontier_.key_words());
    for (std::size_t state = first; state < std::min(last, from.size()); ++state) {
      frontier_.each_move(moves, from.key(state).data(), next.data(), [&](std::size_t, int cell) {
        // A table looks at the top bits of the hash, so the part must not.
        const std::uint64_t share = (StateTable::hash(next) >> 16) & 0xffff;
        Outbox& outbox = outboxes_[part * parts_ + (share * parts_ >> 16)];
        outbox.letters.push_back({from.ways(state), cell});
        for (const Word word : next) outbox.keys.push_back(word);
      });
    }
  }

  void receive(unsigned part) {
    const std::size_t words = frontier_.key_words();
    for (unsigned sender = 0; sender < parts_; ++sender) {
      const auto& [letters, keys] = outboxes_[sender * parts_ + part];
      const auto key = [words, all = keys.data()](std::size_t i) {
        return std::span(all + i * words, words);
      };
      for (std::size_t i = 0; i < letters.size(); ++i) {
        if (const std::size_t soon = i + prefetch_distance; soon < letters.size()) {
          table(letters[soon].cell, part).prefetch(StateTable::hash(key(soon)));
        }
        table(letters[i].cell, part).add(key(i), letters[i].ways);
      }
    }
  }

  void take_stock() {
    for (Outbox& outbox : outboxes_) {
      result_.moves += outbox.letters.size();
      outbox.letters.clear();
      outbox.keys.clear();
    }
    stopped_ = static_cast<double>(result_.moves) > max_moves_ || must_stop(control_);
    if (control_.on_progress) control_.on_progress({1.0 * swept_ / end_, result_.moves, 0});
  }

  /// Tables share a third of the memory, and past that each keeps to its own slice of another
  /// third. The rest is room for a table to double.
  void evict_after(int cell) {
    while (!stopped_) {
      std::size_t total = 0;
      std::size_t most = own_bytes_;
      int fullest = end_;
      for (int other = swept_; other < end_; ++other) {
        const std::size_t bytes = bytes_at(other);
        total += bytes;
        if (other > cell && bytes > most) {
          most = bytes;
          fullest = other;
        }
      }
      if (total <= shared_bytes_ || fullest == end_) return;
      ++result_.evictions;
      pass_on(fullest);
    }
  }

  const Frontier frontier_;
  const Control& control_;
  double max_moves_;
  int end_;
  unsigned parts_;
  std::size_t shared_bytes_;
  std::size_t own_bytes_;
  std::vector<Part> tables_;
  std::vector<Outbox> outboxes_;  ///< By sender, then by receiver.
  int swept_ = 0;
  bool stopped_ = false;
  MemoCount result_;
};

}  // namespace

MemoCount count_by_memo(const Cover& cover, double max_moves, const Control& control) {
  return Sweep(cover, max_moves, control).run();
}

}  // namespace tessera::pack
