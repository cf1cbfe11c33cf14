#include "pack/search/memo/memo.hpp"

#include <atomic>
#include <functional>

#include "pack/model/watch.hpp"
#include "pack/search/memo/frontier.hpp"
#include "pack/search/memo/rooms.hpp"
#include "pack/search/memo/state_table.hpp"

namespace tessera::pack {
namespace {

using Word = StateTable::Word;

/// Below so many moves, starting threads costs more than it saves.
constexpr std::size_t moves_worth_sharing = 16'384;
constexpr std::size_t states_at_a_time = 32'768;
constexpr std::size_t states_at_a_time_alone = 2048;  ///< Few enough to stay in the cache.
constexpr std::size_t prefetch_distance = 8;
constexpr unsigned max_parts = 32;
/// Tables number their states in 32 bits.
constexpr std::uint64_t max_table_bytes = std::uint64_t{1} << 34;

/// States on their way from one thread to the part of the memo that another thread fills.
struct alignas(64) Outbox {
  struct Letter {
    std::span<const Word> ways;
    std::uint64_t hash = 0;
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
        shared_bytes_(std::min<std::uint64_t>(control.memory_bytes / 2, max_table_bytes)),
        own_bytes_(shared_bytes_ / 2 / (end_ + 1)),
        tables_((end_ + 1) * parts_, Part{StateTable(frontier_.key_words())}),
        outboxes_(parts_ * parts_) {}

  MemoCount run() {
    const Word one_way = 1;
    const std::vector<Word> empty(frontier_.key_words());
    table(0, 0).add(empty, StateTable::hash(empty), {&one_way, 1});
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
    std::size_t states = 0;
    for (unsigned part = 0; part < parts_; ++part) {
      states = std::max(states, table(cell, part).size());
    }
    for (std::size_t first = 0; first < states && !stopped_;) {
      const std::size_t step = step_for(moves);
      const bool shared =
          std::min(step, states - first) * (moves.rows.size() + 1) >= moves_worth_sharing;
      for_each_part(shared, [&](unsigned part) { send(moves, part, first, first + step); });
      for_each_part(shared, [&](unsigned part) { receive(part); });
      take_stock();
      evict_after(cell);
      first += step;
    }
    for (unsigned part = 0; part < parts_; ++part) {
      table(cell, part) = StateTable(frontier_.key_words());
    }
  }

  /// How many states of each part to pass on before looking at the memory again.
  [[nodiscard]] std::size_t step_for(const Frontier::Moves& moves) const {
    const std::size_t room = result_.evictions == 0 ? shared_bytes_ / 4 : own_bytes_;
    const std::size_t letter_bytes = sizeof(Outbox::Letter) + frontier_.key_words() * sizeof(Word);
    return std::clamp<std::size_t>(room / letter_bytes / (moves.rows.size() + 1) / parts_, 1,
                                   parts_ == 1 ? states_at_a_time_alone : states_at_a_time);
  }

  void for_each_part(bool shared, const std::function<void(unsigned)>& work) const {
    std::atomic<unsigned> next = 0;
    run_workers(shared ? parts_ : 1, [&](unsigned) {
      for (unsigned part = next++; part < parts_; part = next++) work(part);
    });
  }

  void send(const Frontier::Moves& moves, unsigned part, std::size_t first, std::size_t last) {
    const StateTable& from = table(moves.cell, part);
    // Padded, so that two threads never write to one cache line.
    std::vector<Word> buffer(frontier_.key_words() + 16);
    const auto next = std::span(buffer).subspan(8, frontier_.key_words());
    for (std::size_t state = first; state < std::min(last, from.size()); ++state) {
      frontier_.each_move(moves, from.key(state).data(), next.data(), [&](std::size_t, int cell) {
        // A table looks at the top bits of the hash, so the part must not.
        const std::uint64_t hash = StateTable::hash(next);
        const std::uint64_t share = (hash >> 16) & 0xffff;
        Outbox& outbox = outboxes_[part * parts_ + (share * parts_ >> 16)];
        outbox.letters.push_back({from.ways(state), hash, cell});
        for (const Word word : next) outbox.keys.push_back(word);
      });
    }
  }

  void receive(unsigned part) {
    const std::size_t words = frontier_.key_words();
    for (unsigned sender = 0; sender < parts_; ++sender) {
      const auto& [letters, keys] = outboxes_[sender * parts_ + part];
      for (std::size_t i = 0; i < letters.size(); ++i) {
        if (i + 2 * prefetch_distance < letters.size()) {
          const Outbox::Letter& soon = letters[i + prefetch_distance];
          const Outbox::Letter& later = letters[i + 2 * prefetch_distance];
          table(later.cell, part).prefetch_slot(later.hash);
          table(soon.cell, part).prefetch_entry(soon.hash);
          __builtin_prefetch(soon.ways.data());
        }
        table(letters[i].cell, part)
            .add({&keys[i * words], words}, letters[i].hash, letters[i].ways);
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

  /// Tables share half the memory, and past that each keeps to its own slice of another quarter.
  /// The rest is room for a table to double.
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
  const auto sweep = [&] {
    const std::optional<Cover> sorted = room_by_room(cover, control);
    return Sweep(sorted ? *sorted : cover, max_moves, control).run();
  };
  return unless_stopped(sweep).value_or(MemoCount{});
}

}  // namespace tessera::pack
