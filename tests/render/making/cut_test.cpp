// Outlines are read back from the files, and Clipper says where they should be.

#include <cmath>
#include <sstream>

#include <gmock/gmock.h>
#include <polyclipping/clipper.hpp>
#include <pugixml.hpp>

#include "render/making/samples.hpp"

namespace tessera::test {
namespace {

namespace clipper = ClipperLib;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

constexpr double clipper_unit = 1e5;  // To a millimetre.

clipper::IntPoint clipper_point(double x, double y) {
  return {std::llround(x * clipper_unit), std::llround(y * clipper_unit)};
}

/// Of a sheet, by the layers that a laser's program sees.
struct LaserJob {
  clipper::Paths cuts;
  clipper::Paths engraved;
  std::vector<std::string> labels;
  double cut_length = 0;
};

LaserJob read_laser_svg(const std::string& svg) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(svg.c_str()));
  LaserJob job;
  for (const pugi::xml_node layer : document.child("svg").children("g")) {
    const bool is_cut = layer.attribute("id").value() == std::string("cut");
    for (const pugi::xml_node text : layer.children("text")) {
      EXPECT_FALSE(is_cut);
      job.labels.emplace_back(text.child_value());
    }
    for (const pugi::xml_node element : layer.children("path")) {
      clipper::Path& path = (is_cut ? job.cuts : job.engraved).emplace_back();
      std::istringstream data(element.attribute("d").value());
      char command = 0;
      for (double x = 0, y = 0; data >> command >> x >> y;) path.push_back(clipper_point(x, y));
      for (std::size_t i = command == 'Z' ? 0 : 1; is_cut && i < path.size(); ++i) {
        const clipper::IntPoint last = path[(i + path.size() - 1) % path.size()];
        job.cut_length += std::hypot(path[i].X - last.X, path[i].Y - last.Y) / clipper_unit;
      }
    }
  }
  return job;
}

LaserJob read_dxf(const std::string& dxf, double sheet_height) {
  LaserJob job;
  std::istringstream lines(dxf);
  std::string entity;
  clipper::Paths* paths = nullptr;
  double x = 0;
  for (std::string code, value; std::getline(lines, code) && std::getline(lines, value);) {
    if (code == "0") entity = value;
    const std::string group = entity + code;
    if (group == "POLYLINE8") (paths = value == "CUT" ? &job.cuts : &job.engraved)->emplace_back();
    if (group == "VERTEX10") x = std::stod(value);
    if (group == "VERTEX20")
      paths->back().push_back(clipper_point(x, sheet_height - std::stod(value)));
    if (group == "TEXT1") job.labels.push_back(value);
  }
  EXPECT_EQ(entity, "EOF");
  return job;
}

LaserJob cut_from(const Puzzle& puzzle, const Making& making = {}) {
  return read_laser_svg(make_pieces(puzzle, "svg", making).files.at(0));
}

clipper::IntRect bounds_of(const clipper::Paths& paths) {
  clipper::Clipper all;
  all.AddPaths(paths, clipper::ptSubject, true);
  return all.GetBounds();
}

std::vector<double> size_of(const clipper::Path& path) {
  const clipper::IntRect box = bounds_of({path});
  return {(box.right - box.left) / clipper_unit, (box.bottom - box.top) / clipper_unit};
}

/// Cells of 12 mm, joined and then moved outwards by Clipper.
clipper::Paths offset_by_clipper(GridKind grid, const std::vector<Cell>& cells, double outwards) {
  clipper::Clipper joiner;
  for (const Cell cell : cells) {
    clipper::Path path;
    for (const geometry::Face& side : geometry::lattice_of(grid).sides(cell)) {
      path.push_back(clipper_point(12 * side.corners[0].x, 12 * side.corners[0].y));
    }
    joiner.AddPath(path, clipper::ptSubject, true);
  }
  clipper::Paths paths;
  joiner.Execute(clipper::ctUnion, paths, clipper::pftNonZero);
  clipper::ClipperOffset offset(3);
  offset.AddPaths(paths, clipper::jtMiter, clipper::etClosedPolygon);
  offset.Execute(paths, outwards * clipper_unit);
  return paths;
}

/// The square millimetres that one has and the other lacks, once they are slid together.
double area_of_difference(clipper::Paths one, const clipper::Paths& other) {
  const clipper::IntRect from = bounds_of(one);
  const clipper::IntRect to = bounds_of(other);
  for (clipper::Path& path : one) {
    for (clipper::IntPoint& at : path) at = {at.X + to.left - from.left, at.Y + to.top - from.top};
  }
  clipper::Clipper both;
  both.AddPaths(one, clipper::ptSubject, true);
  both.AddPaths(other, clipper::ptClip, true);
  both.Execute(clipper::ctXor, one, clipper::pftEvenOdd);
  double area = 0;
  for (const clipper::Path& path : one) area += clipper::Area(path);
  return area / clipper_unit / clipper_unit;
}

TEST(Cutting, OutlinesAreClippersOffsetsOnEveryFlatGrid) {
  for (const GridKind grid : {GridKind::square, GridKind::hex, GridKind::triangle}) {
    for (int seed = 0; seed < 8; ++seed) {
      const Dissection made = random_dissection(grid, {5, 7, 1}, seed);
      const std::vector<Cell>& cells = made.puzzle.pieces[0].cells;
      for (const auto& [kerf, clearance] : {std::pair{0.0, 0.0}, {3, 0}, {0.2, 1.5}}) {
        const LaserJob job =
            cut_from(made.puzzle, {.clearance = clearance, .kerf = kerf, .piece = "A"});
        EXPECT_LT(
            area_of_difference(job.cuts, offset_by_clipper(grid, cells, kerf / 2 - clearance)), 0.1)
            << "grid " << static_cast<int>(grid) << ", seed " << seed << ", kerf " << kerf;
      }
    }
  }
}

TEST(Cutting, AnSvgIsInMillimetres) {
  const Puzzle puzzle = read_puzzle("board = '1x2'\npiece = [{name = '<&>', shape = '##'}]");
  const std::string svg = make_pieces(puzzle, "svg", {.cell = 20, .kerf = 0.2}).files[0];
  EXPECT_THAT(svg, HasSubstr(R"(width="42.2mm" height="22.2mm" viewBox="0 0 42.2 22.2")"));
  const LaserJob job = read_laser_svg(svg);
  ASSERT_THAT(job.cuts, SizeIs(1));
  EXPECT_THAT(size_of(job.cuts[0]), ElementsAre(40.2, 20.2));
  EXPECT_THAT(job.labels, ElementsAre("<&>"));
}

TEST(Cutting, AHoleIsCutFirstAndShrinksByTheKerf) {
  const Puzzle ring = read_puzzle("board = '3x3'\npiece = [{shape = \"###\\n#.#\\n###\"}]");
  const LaserJob job = cut_from(ring, {.kerf = 1});
  ASSERT_THAT(job.cuts, SizeIs(2));
  EXPECT_THAT(size_of(job.cuts[0]), ElementsAre(11, 11));
  EXPECT_THAT(size_of(job.cuts[1]), ElementsAre(37, 37));
}

TEST(Cutting, AnAssemblyHasEachSharedSideOnce) {
  const Puzzle puzzle = read_puzzle("board = '2x3'\npiece = [{shape = '##', count = 3}]");
  const Solution solution = first_solution_of(puzzle);
  EXPECT_NEAR(cut_from(puzzle, {.assembled = solution}).cut_length, 12 * (10 + 4), 1e-6);
  EXPECT_THAT(make_pieces(puzzle, "svg", {.kerf = 0.2, .assembled = solution}).warnings,
              ElementsAre(HasSubstr("loses half the kerf: 0.1 mm")));
  EXPECT_NEAR(cut_from(puzzle, {.clearance = 1, .assembled = solution}).cut_length,
              3 * 2 * (22 + 10), 1e-6);
}

TEST(Cutting, ATrayIsAFrameAndABaseWithTheLabels) {
  const Puzzle puzzle = read_puzzle("board = '1x2'\nlabels = 'May 1'\npieces = 'dominoes'");
  const LaserJob job = cut_from(puzzle, {.clearance = 0.5, .kerf = 0.2, .tray = true});
  ASSERT_THAT(job.cuts, SizeIs(4));
  EXPECT_THAT(size_of(job.cuts[0]), ElementsAre(23.2, 11.2));
  EXPECT_THAT(size_of(job.cuts[1]), ElementsAre(24.8, 12.8));
  EXPECT_THAT(size_of(job.cuts[2]), ElementsAre(33.2, 21.2));
  EXPECT_THAT(size_of(job.cuts[3]), ElementsAre(33.2, 21.2));
  ASSERT_THAT(job.engraved, SizeIs(1));
  EXPECT_THAT(size_of(job.engraved[0]), ElementsAre(25, 13));
  EXPECT_THAT(job.labels, ElementsAre("D", "May", "1"));
}

TEST(Cutting, ADxfHasWhatTheSvgHasWithYUpwards) {
  const Puzzle puzzle = read_puzzle("grid = 'hex'\nboard = '4x7'\npieces = 'tetrahexes'");
  const Making making{.kerf = 0.2, .plate_width = 600, .plate_depth = 400, .tray = true};
  const LaserJob svg = cut_from(puzzle, making);
  const LaserJob dxf = read_dxf(make_pieces(puzzle, "dxf", making).files.at(0), 400);
  EXPECT_THAT(svg.cuts, SizeIs(7 + 3));
  EXPECT_EQ(dxf.cuts, svg.cuts);
  EXPECT_EQ(dxf.engraved, svg.engraved);
  EXPECT_EQ(dxf.labels, svg.labels);
}

TEST(Cutting, NamesStayTextInADxf) {
  Puzzle puzzle = read_puzzle("board = '1x2'\npieces = 'dominoes'");
  puzzle.pieces[0].name = "é%\\\n^";
  const LaserJob job = read_dxf(make_pieces(puzzle, "dxf").files[0], 0);
  EXPECT_THAT(job.labels, ElementsAre(testing::AllOf(testing::StartsWith(R"(\U+00E9%%%\U+005C)"),
                                                     testing::EndsWith("^ "))));
}

TEST(Cutting, RefusesWhatIsNotFlat) {
  const Puzzle box = read_puzzle("board = '3x4x5'\npieces = 'pentominoes'");
  EXPECT_THAT(cut_from(box).cuts, SizeIs(12));
  EXPECT_THAT(refusal_to_make(box, "svg", {.tray = true}), HasSubstr("a solid board's tray"));
  EXPECT_THAT(refusal_to_make(read_puzzle("board = '3x3x3'\npieces = 'soma'"), "dxf", {}),
              HasSubstr("piece A is not flat"));
  EXPECT_THAT(refusal_to_make(read_puzzle("grid = 'sphere'\nboard = '5x11'\npieces = 'kanoodle'"),
                              "svg", {}),
              HasSubstr("cannot cut a puzzle of spheres"));
  EXPECT_THAT(refusal_to_make(box, "svg", {.kerf = 4}), HasSubstr("kerf must be from 0 to 3 mm"));
}

}  // namespace
}  // namespace tessera::test
