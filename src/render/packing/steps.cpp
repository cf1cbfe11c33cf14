#include "render/packing/steps.hpp"

#include <numeric>

#include <fmt/format.h>

#include "formats/assembly/moves.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/layers.hpp"
#include "render/packing/panel.hpp"
#include "render/packing/picture.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using Move = Disassembly::Move;

// In points.
constexpr double step_text_size = 10;
constexpr double step_line_height = 13;
constexpr double step_caption_height = 3 * step_line_height;
constexpr double step_number_width = 26;
constexpr double step_gap = 18;
constexpr double least_step_width = 150;
constexpr double steps_heading_height = 48;

/// Each time, lifts off the piece on which the fewest cells rest, and of those the highest.
std::vector<Move> lifts_from_the_top(const Tiling& tiling, const formats::Chart& chart,
                                     const std::vector<Body>& bodies, Vec up) {
  const auto height = [&](Cell cell) { return dot(tiling.centre(cell), up); };
  std::vector<std::vector<int>> supports(bodies.size());
  std::vector<std::pair<int, double>> burdens(bodies.size());  // Cells above, and minus the height.
  for (int piece = 0; piece < std::ssize(bodies); ++piece) {
    for (const Cell cell : bodies[piece].cells) {
      burdens[piece].second -= height(cell) / std::ssize(bodies[piece].cells);
      for (const Cell step : tiling.shape(cell).steps) {
        const Cell next = geometry::plus(cell, step);
        const int below = chart.owner(next);
        if (below < 0 || below == piece || height(next) > height(cell) - 1e-6) continue;
        supports[piece].push_back(below);
        ++burdens[below].first;
      }
    }
  }
  std::vector<int> left(bodies.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<Move> moves;
  while (left.size() > 1) {
    const int piece = *std::min_element(left.rbegin(), left.rend(),
                                        [&](int a, int b) { return burdens[a] < burdens[b]; });
    std::erase(left, piece);
    for (const int below : supports[piece]) --burdens[below].first;
    moves.push_back({{piece}, left, {}, 1, true});
  }
  return moves;
}

void check_move(const Move& move, const Tiling& tiling, const std::vector<Body>& bodies) {
  const auto are_pieces = [&](const std::vector<int>& pieces) {
    return !pieces.empty() && std::all_of(pieces.begin(), pieces.end(), [&](int piece) {
      return piece >= 0 && piece < std::ssize(bodies) && !bodies[piece].cells.empty();
    });
  };
  const double distance = length_of(tiling.shift(move.step)) * move.steps;
  if (!are_pieces(move.pieces) || !are_pieces(move.staying) || distance <= 0 || distance > 1e4 ||
      move.divisor < 1 || !tiling.lattice().alike({}, move.step)) {
    throw InputError("a move is not of this solution");
  }
}

void check_cells_shown(const std::vector<Move>& moves, const std::vector<Body>& bodies) {
  std::size_t shown = 0;
  for (const Move& move : moves) {
    for (const int piece : move.pieces) shown += bodies[piece].cells.size();
    for (const int piece : move.staying) shown += bodies[piece].cells.size();
    if (shown <= max_instruction_cells) continue;
    throw InputError(fmt::format("the steps would show more than the limit of {} cells in all",
                                 max_instruction_cells));
  }
}

std::vector<Vec> centres_of_bodies(const Tiling& tiling, const std::vector<int>& pieces,
                                   const std::vector<Body>& bodies) {
  std::vector<Vec> centres;
  for (const int piece : pieces) {
    for (const Cell cell : bodies[piece].cells) {
      centres.push_back(tiling.centre(cell) + bodies[piece].offset);
    }
  }
  return centres;
}

std::string names_of_bodies(const std::vector<int>& pieces, const std::vector<Body>& bodies) {
  constexpr std::size_t most_named = 4;
  if (pieces.size() > most_named) {
    return fmt::format("{} and {} more", bodies[pieces[0]].name, pieces.size() - 1);
  }
  std::string names;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    names += (i == 0 ? "" : i + 1 < pieces.size() ? ", " : " and ") + bodies[pieces[i]].name;
  }
  return names;
}

std::string caption_of_slide(const Move& move, GridKind grid, const std::vector<Body>& bodies) {
  const std::string slide =
      fmt::format("Slide {} {}", names_of_bodies(move.pieces, bodies),
                  formats::direction_of(geometry::minus({}, move.step), grid));
  if (move.frees) {
    return fmt::format("{} to join {}.", slide,
                       move.staying.size() == 1 ? bodies[move.staying[0]].name : "the others");
  }
  const bool is_along_edges = grid != GridKind::square && move.step.layer == 0;
  return fmt::format("{} by {} {}{}.", slide, move.steps, is_along_edges ? "edge" : "cell",
                     move.steps == 1 ? "" : "s");
}

std::string caption_of_lift(const Move& move, const std::vector<Body>& bodies) {
  return fmt::format("Add {}{}.", bodies[move.pieces[0]].name,
                     move.staying.size() == 1 ? " to " + bodies[move.staying[0]].name : "");
}

/// Of a direction as it is seen, the part that lies in the paper.
Vec on_paper(const Camera& camera, Vec way) {
  const Vec seen = camera.seen(way);
  return {seen.x, seen.y};
}

/// The place that is seen farthest along `way`.
Vec foremost(const Camera& camera, std::span<const Vec> places, Vec way) {
  const Vec flat = on_paper(camera, way);
  return *std::max_element(places.begin(), places.end(), [&](Vec a, Vec b) {
    return dot(camera.seen(a), flat) < dot(camera.seen(b), flat);
  });
}

void draw_arrow(Point tail, Point tip, double unit, Drawing& drawing) {
  const Vec way = unit * unit_along(Vec{tip.x - tail.x, tip.y - tail.y});
  const auto point = [&](double back, double aside) {
    return Point{tip.x - back * way.x - aside * way.y, tip.y - back * way.y + aside * way.x};
  };
  const double length = std::hypot(tip.x - tail.x, tip.y - tail.y) / unit;
  const std::vector<Point> outline = {tip,
                                      point(0.45, 0.26),
                                      point(0.45, 0.08),
                                      point(length, 0.08),
                                      point(length, -0.08),
                                      point(0.45, -0.08),
                                      point(0.45, -0.26)};
  drawing.marks.emplace_back(Line{outline, true, unit / 8, 0xFFFFFF, Ends::round});
  drawing.marks.emplace_back(Area{{outline}, piece_edge_colour});
}

}  // namespace

Instructions::Instructions(const formats::Chart& chart, const Disassembly& disassembly,
                           std::string title)
    : tiling_(chart.grid), camera_(tiling_, board_of(chart)), title_(std::move(title)) {
  std::vector<Body> bodies = bodies_of(chart);
  add({bodies, "Done.", {}, {}});
  if (disassembly.verdict == Disassembly::Verdict::apart) {
    note_ = "Each picture shows the pieces just before their move.";
    for (const Move& move : disassembly.moves) check_move(move, tiling_, bodies);
    check_cells_shown(disassembly.moves, bodies);
    for (const Move& move : disassembly.moves) {
      undo(move, 1.0 * move.steps / move.divisor * tiling_.shift(move.step),
           caption_of_slide(move, chart.grid, bodies), bodies);
    }
  } else {
    note_ = "From the bottom up.";
    if (disassembly.verdict == Disassembly::Verdict::stuck) {
      note_ += " No sliding moves put this together.";
    } else if (chart.size.layer > 1) {
      note_ += " The moves are not checked to be possible.";
    }
    const std::vector<Move> lifts = lifts_from_the_top(tiling_, chart, bodies, camera_.up);
    check_cells_shown(lifts, bodies);
    for (const Move& move : lifts) undo(move, camera_.up, caption_of_lift(move, bodies), bodies);
  }
  std::reverse(steps_.begin(), steps_.end());
}

void Instructions::undo(const Move& move, Vec shift, std::string caption,
                        std::vector<Body>& bodies) {
  const std::vector<Vec> moving = centres_of_bodies(tiling_, move.pieces, bodies);
  const Vec out = unit_along(shift);
  const Vec last = foremost(camera_, moving, out);
  const Vec flat = on_paper(camera_, out);
  const double cell_reach = 0.8 * std::max(1.0, 1 / camera_.zoom) / length_of(flat);
  if (move.frees) {
    // Far enough to leave the picture of the others.
    const Vec overlap = foremost(camera_, centres_of_bodies(tiling_, move.staying, bodies), out) -
                        foremost(camera_, moving, -out);
    const double distance = dot(camera_.seen(overlap), flat) / dot(flat, flat) + 1.7 * cell_reach;
    shift = std::max(length_of(shift), std::ceil(distance)) * out;
  }
  Step step{{}, std::move(caption), {}, {}};
  for (const int piece : move.staying) step.bodies.push_back(bodies[piece]);
  for (const int piece : move.pieces) {
    Body& shown = step.bodies.emplace_back(bodies[piece]);
    shown.offset = shown.offset + shift;
    // A part that has left meets no other again, so it need not go anywhere.
    if (!move.frees) bodies[piece] = shown;
  }
  const Vec tip = last + shift + cell_reach * out;
  step.arrow = {tip + 1.1 / (camera_.zoom * length_of(flat)) * out, tip};
  add(std::move(step));
}

void Instructions::add(Step step) {
  for (const Body& body : step.bodies) {
    const Extent extent = camera_.extent_of(tiling_, body.cells);
    if (extent.empty()) continue;
    step.extent.add_all(shifted({extent.least, extent.most}, camera_.seen(body.offset)));
  }
  for (const Vec end : step.arrow) step.extent.add(camera_.seen(end));
  const Vec size = camera_.zoom * step.extent.size();
  largest_ = {std::max({1.0, largest_.x, size.x}), std::max({1.0, largest_.y, size.y})};
  steps_.push_back(std::move(step));
}

Instructions::Frames Instructions::frames_of(double unit) const {
  return {unit, std::max(least_step_width, unit * largest_.x) + step_gap,
          unit * largest_.y + step_caption_height + step_gap};
}

Drawing Instructions::sheet() const {
  constexpr double border = 16;
  const double count = static_cast<double>(steps_.size());
  const double room = std::min(320.0, 2400 / std::sqrt(count));
  Frames frames = frames_of(std::min(24.0, room / std::max(largest_.x, largest_.y)));
  const double for_landscape = std::sqrt(1.4 * count * frames.height / frames.width);
  frames.down = std::ceil(count / std::clamp(std::round(for_landscape), 1.0, count));
  frames.across = std::ceil(count / frames.down);
  return draw(frames, 0,
              {std::max(360.0, frames.across * frames.width - step_gap),
               frames.down * frames.height + steps_heading_height - step_gap},
              border);
}

Instructions::Frames Instructions::page_frames() const {
  constexpr double legible_unit = 13;
  const Point room{a4_inside.x + step_gap, a4_inside.y - steps_heading_height + step_gap};
  const auto across = static_cast<std::size_t>(
      std::clamp(room.x / (legible_unit * largest_.x + step_gap), 1.0, 3.0));
  Frames frames = frames_of(std::min({24.0, (room.x / across - step_gap) / largest_.x,
                                      (room.y / 2 - step_gap - step_caption_height) / largest_.y}));
  frames.across = across;
  frames.width = room.x / across;
  frames.down = static_cast<std::size_t>(room.y / frames.height + negligible);
  return frames;
}

std::size_t Instructions::page_count() const {
  const Frames frames = page_frames();
  return (steps_.size() - 1) / (frames.across * frames.down) + 1;
}

Drawing Instructions::page(std::size_t index) const {
  const Frames frames = page_frames();
  return draw(frames, index * frames.across * frames.down, a4_inside, a4_border);
}

Drawing Instructions::draw(const Frames& frames, std::size_t first, Point size,
                           double border) const {
  Drawing drawing = titled(title_.empty() ? "Putting it together" : title_, size, border);
  drawing.marks.emplace_back(Text{note_, {border, border + 30}, step_text_size});
  const std::size_t count = std::min(steps_.size() - first, frames.across * frames.down);
  const double width = frames.width - step_gap;
  for (std::size_t place = 0; place < count; ++place) {
    const Step& step = steps_[first + place];
    const std::size_t row = place / frames.across;
    const Point corner{border + place % frames.across * frames.width,
                       border + steps_heading_height + row * frames.height};
    drawing.marks.emplace_back(Line{{corner, {corner.x + width, corner.y}}, false, 0.5, 0x999999});
    Point line{corner.x, corner.y + step_line_height};
    drawing.marks.emplace_back(fitted(
        {std::to_string(first + place + 1), line, 12, Align::left, true}, step_number_width));
    line.x += step_number_width;
    for (const std::string& words : wrapped(step.caption, step_text_size, 1.1 * width - 26)) {
      drawing.marks.emplace_back(fitted({words, line, step_text_size}, 1.2 * width - 26));
      line.y += step_line_height;
    }
    if (step.extent.empty()) continue;
    Camera camera = camera_;
    camera.aim(
        step.extent.middle(),
        {corner.x + width / 2, corner.y + step_caption_height + frames.unit * largest_.y / 2},
        frames.unit);
    draw_bodies(tiling_, step.bodies, camera, drawing);
    if (step.arrow.empty()) continue;
    draw_arrow(camera(step.arrow[0]), camera(step.arrow[1]), frames.unit, drawing);
  }
  return drawing;
}

}  // namespace tessera::render
