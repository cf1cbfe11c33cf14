#include "render/design/booklet.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/design/challenges.hpp"
#include "formats/design/rules.hpp"
#include "formats/pack/notation.hpp"
#include "formats/text/decode.hpp"
#include "render/packing/boxed.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/layers.hpp"
#include "render/packing/panel.hpp"
#include "render/svg.hpp"
#include "tessera/shapes.hpp"

namespace tessera {
namespace render {
namespace {

/// In cells. More would make a solid too small on a page of A5.
constexpr double widest_row_of_layers = 17;

// In points, before a page scales them.
constexpr double challenge_cell = 28;
constexpr double least_challenge_width = 8 * challenge_cell;
constexpr double gap_under_start = 0.5 * challenge_cell;
constexpr double usual_name_type = 0.36 * challenge_cell;
constexpr double board_edge_width = challenge_cell / 20;
constexpr double challenge_border = 16;
constexpr double challenge_note_type = 10;

/// Each copy of a piece has the colour that it has in the answer.
formats::Chart painted_start(const Puzzle& puzzle, const Challenge& challenge) {
  formats::Chart chart = formats::start_chart(puzzle, challenge);
  const std::vector<std::string> colours = placement_colours(puzzle, challenge.solution);
  chart.paints.clear();
  for (const Placement& given : challenge.start) {
    const auto same = std::find(challenge.solution.begin(), challenge.solution.end(), given);
    chart.paints.push_back(colours[same - challenge.solution.begin()]);
  }
  return chart;
}

/// In cells, on either side. It keeps a solid's layers apart from those of the next on the page.
double margin_of_board(const formats::Chart& chart) {
  return chart.size.layer > 1 ? 0.5 : 0;
}

/// In cells.
Point size_of_board(const formats::Chart& chart) {
  const Layers layers(chart, widest_row_of_layers);
  return {layers.width() + 2 * margin_of_board(chart), layers.height()};
}

/// The board gets an edge, without which a hole in it would pass for an empty cell.
void draw_edged_board(const formats::Chart& chart, Point corner, Drawing& drawing) {
  Layers layers(chart, widest_row_of_layers);
  layers.move_to({corner.x + challenge_cell * margin_of_board(chart), corner.y}, challenge_cell);
  layers.draw(drawing);
  if (chart.grid == GridKind::sphere) return;
  layers.encircle(board_of(chart), board_edge_width, piece_edge_colour, drawing);
}

Drawing draw_answer(const Puzzle& puzzle, const Challenge& challenge) {
  const formats::Chart chart = formats::Notation(puzzle).lay_out(challenge.solution);
  const Point size = size_of_board(chart);
  Drawing drawing{challenge_cell * size.x, challenge_cell * size.y, "", {}};
  draw_edged_board(chart, {}, drawing);
  return drawing;
}

/// The room for starts of one puzzle, with the pieces left under each.
struct StartFrame {
  StartFrame(const Puzzle& puzzle, std::span<const Challenge> challenges)
      : board(size_of_board(formats::Notation(puzzle).board())),
        width(std::max(challenge_cell * board.x, least_challenge_width)),
        loose_cell(challenge_cell * std::clamp(board.x / 28, 0.5, 0.8)),
        pieces_top(challenge_cell * board.y + gap_under_start),
        height(pieces_top) {
    for (const Challenge& challenge : challenges) {
      const std::vector<int> left = formats::pieces_left(puzzle, challenge.start).shown;
      height = std::max(height, pieces_top + height_of_pieces(width, puzzle, left, loose_cell));
    }
  }

  void draw(const Puzzle& puzzle, const Challenge& challenge, Point corner,
            Drawing& drawing) const {
    draw_edged_board(formats::with_marked_cells(painted_start(puzzle, challenge), puzzle),
                     {corner.x + (width - challenge_cell * board.x) / 2, corner.y}, drawing);
    const std::vector<int> left = formats::pieces_left(puzzle, challenge.start).shown;
    draw_pieces_in({{corner.x, corner.y + pieces_top},
                    width,
                    height_of_pieces(width, puzzle, left, loose_cell) + 0.01},
                   puzzle, left, {.largest_cell = loose_cell}, drawing);
  }

  Point board;  ///< In cells.
  double width;
  double loose_cell;  ///< Larger under a wide board, whose cells a page makes small.
  double pieces_top;
  double height;
};

/// The size to which a name or a caption can grow and still keep to its place.
double largest_size_of(const Text& text) {
  return text.size * (formats::split_characters(text.text).size() == 1 ? 1.6 : 1.2);
}

/// In black and white a piece is known by its name, so none may be too small to read.
Drawing with_type_of(double size, Drawing drawing) {
  for (Mark& mark : drawing.marks) {
    auto* text = std::get_if<Text>(&mark);
    if (text == nullptr) continue;
    const double grown = std::clamp(size, text->size, largest_size_of(*text));
    text->at.y += 0.36 * (grown - std::exchange(text->size, grown));
  }
  return drawing;
}

/// It is drawn again for its page, so that a long book is never held whole.
Figure redrawn_figure(const std::function<Drawing()>& make) {
  Figure figure = figure_of(with_type_of(HUGE_VAL, make()), challenge_cell);
  figure.draw = [make](Drawing& page, Point corner, double cell, Finest finest) {
    const double size = std::max(usual_name_type, 1.001 * finest.type * challenge_cell / cell);
    figure_of(with_type_of(size, make()), challenge_cell).draw(page, corner, cell, finest);
  };
  return figure;
}

Figure emblem_of(const formats::Chart& chart) {
  const View view = chart.size.layer > 1 ? View::solid : View::layers;
  const Point size = panel_size(chart, view);
  Drawing drawing{challenge_cell * size.x, challenge_cell * size.y, "", {}};
  draw_panel(chart, {}, challenge_cell, drawing, view);
  std::erase_if(drawing.marks, [](const Mark& mark) { return std::holds_alternative<Text>(mark); });
  return figure_of(std::move(drawing), challenge_cell);
}

}  // namespace

formats::BookStyle booklet_style(const Puzzle& puzzle) {
  formats::BookStyle style;
  style.title = puzzle.title.empty() ? "Challenges" : puzzle.title;
  style.labels.puzzle = "Challenge";
  style.labels.puzzles = "Challenges";
  style.labels.levels = {"Level 1", "Level 2", "Level 3", "Level 4", "Level 5"};
  return style;
}

Book booklet_of(const Puzzle& puzzle, const ChallengeSet& set) {
  Book book{{BookSection{}}, formats::challenge_rules(puzzle)};
  book.emblem = emblem_of(painted_start(puzzle, set.challenges.at(0)));
  book.per_page = {6, 4, 3, 2};
  book.roomy_cell = 5 * formats::points_per_mm;
  const StartFrame frame(puzzle, set.challenges);
  for (const Challenge& challenge : set.challenges) {
    const auto start = [&puzzle, &challenge, frame] {
      Drawing drawing{frame.width, frame.height, "", {}};
      frame.draw(puzzle, challenge, {}, drawing);
      return drawing;
    };
    const auto answer = [&puzzle, &challenge] { return draw_answer(puzzle, challenge); };
    book.sections[0].entries.push_back({redrawn_figure(start), redrawn_figure(answer),
                                        challenge.level - 1, "",
                                        formats::pieces_left(puzzle, challenge.start).note});
  }
  return book;
}

Drawing draw_challenge(const Puzzle& puzzle, const Challenge& challenge) {
  const StartFrame frame(puzzle, {&challenge, 1});
  Drawing drawing{
      frame.width + 2 * challenge_border, frame.height + challenge_border, puzzle.title, {}};
  frame.draw(puzzle, challenge, {challenge_border, challenge_border}, drawing);
  const std::string note = formats::pieces_left(puzzle, challenge.start).note;
  for (const std::string& line : wrapped(note, challenge_note_type, frame.width)) {
    drawing.height += 1.6 * challenge_note_type;
    drawing.marks.emplace_back(
        Text{line, {drawing.width / 2, drawing.height}, challenge_note_type, Align::centre});
  }
  drawing.height += challenge_border;
  return with_type_of(usual_name_type, std::move(drawing));
}

}  // namespace render

std::string challenge_svg(const Puzzle& puzzle, const Challenge& challenge) {
  return render::to_svg(render::draw_challenge(puzzle, challenge));
}

}  // namespace tessera
