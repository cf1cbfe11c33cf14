#include <array>

#include <fmt/core.h>

#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

constexpr int points = 6;

enum class Colour { none, red, blue };

using Lines = std::array<std::array<Colour, points>, points>;

Colour player_after(int moves) {
  return moves % 2 == 0 ? Colour::red : Colour::blue;
}

bool closes_triangle(const Lines& lines, int from, int to, Colour colour) {
  for (int third = 0; third < points; ++third) {
    if (lines[from][third] == colour && lines[to][third] == colour) return true;
  }
  return false;
}

bool can_close_triangle(const Lines& lines, Colour colour) {
  for (int from = 0; from < points; ++from) {
    for (int to = 0; to < from; ++to) {
      if (lines[from][to] == Colour::none && closes_triangle(lines, from, to, colour)) return true;
    }
  }
  return false;
}

void require_legal(const Lines& lines, const SimMove& move, int number) {
  const auto fail = [&](const char* cause) {
    throw InputError(fmt::format("move {}, {}{}, {}", number, move.from, move.to, cause));
  };
  for (const char point : {move.from, move.to}) {
    if (point < 'A' || point >= 'A' + points) fail("leaves the board; the points are A to F");
  }
  if (move.from == move.to) fail("joins a point to itself");
  if (lines[move.from - 'A'][move.to - 'A'] != Colour::none) fail("repeats a line");
}

}  // namespace

SimGame play_sim(std::span<const SimMove> moves) {
  Lines lines{};
  SimGame game;
  int played = 0;
  for (const SimMove& move : moves) {
    const Colour colour = player_after(played++);
    require_legal(lines, move, played);
    const int from = move.from - 'A';
    const int to = move.to - 'A';
    if (game.winning_move == 0 && closes_triangle(lines, from, to, colour)) {
      game.winning_move = played;
    }
    lines[from][to] = lines[to][from] = colour;
  }
  game.can_win = game.winning_move == 0 && can_close_triangle(lines, player_after(played));
  return game;
}

}  // namespace tessera::contest
