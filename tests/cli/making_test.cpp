#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <pugixml.hpp>
#include <zlib.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string painted_pair = R"(
title = "Salt & pepper"
board = "1x3"
piece = [{name = "<Süß>", shape = "##", colour = "#12ab34"}, {name = "dot", shape = "#"}])";

/// The model of a 3MF file, which is a deflated member of a ZIP archive.
std::string model_in_3mf(std::string zip) {
  const std::string name = "3D/3dmodel.model";
  const std::size_t at = zip.find(name);
  const std::size_t start = at + name.size() + static_cast<unsigned char>(zip.at(at - 2));
  std::string model(1 << 20, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(&zip.at(start));
  stream.avail_in = zip.size() - start;
  stream.next_out = reinterpret_cast<Bytef*>(model.data());
  stream.avail_out = model.size();
  EXPECT_EQ(inflateInit2(&stream, -MAX_WBITS), Z_OK);
  EXPECT_EQ(inflate(&stream, Z_FINISH), Z_STREAM_END);
  model.resize(stream.total_out);
  inflateEnd(&stream);
  return model;
}

TEST(Making, AdmeshFindsNothingToMend) {
  if (run("command -v admesh").exit != 0) GTEST_SKIP() << "admesh is not installed";
  const Scratch scratch;
  const std::string stl = scratch.path("out.stl");
  for (const auto& [arguments, parts] : {std::pair{"soma.toml --bevel 0.6mm --tray", "8"},
                                         {"tetrahexes-4x7.toml --assembled", "7"},
                                         {"kanoodle-pyramid.toml --piece F", "1"}}) {
    const std::string report =
        run(fmt::format("tessera export examples/{0} -o {1} && admesh {1}", arguments, stl)).out;
    EXPECT_THAT(report, ContainsRegex(std::string("Number of parts +: +") + parts + ' '));
    for (const std::string fault : {"Total disconnected facets", "Degenerate facets",
                                    "Facets reversed", "Backwards edges", "Normals fixed"}) {
      EXPECT_THAT(report, ContainsRegex(fault + " +: +0\\s")) << arguments;
    }
  }
}

TEST(Making, A3mfKeepsNamesAndColours) {
  const Outcome outcome = run("tessera export - --format 3mf --tray", painted_pair);
  ASSERT_EQ(outcome.exit, 0) << outcome.err;
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(model_in_3mf(outcome.out).c_str()));
  const pugi::xml_node model = document.child("model");
  EXPECT_STREQ(model.attribute("unit").value(), "millimeter");
  EXPECT_STREQ(model.child_value("metadata"), "Salt & pepper");
  std::vector<std::string> colours;
  for (const pugi::xml_node base : model.child("resources").child("basematerials").children()) {
    colours.emplace_back(base.attribute("displaycolor").value());
  }
  std::vector<std::string> objects;
  for (const pugi::xml_node object : model.child("resources").children("object")) {
    objects.push_back(object.attribute("name").value() +
                      colours.at(object.attribute("pindex").as_int(-1)));
  }
  EXPECT_THAT(objects, ElementsAre("<Süß>#12AB34FF", "dot#56B4E9FF", "tray#DDDDDDFF"));
  EXPECT_EQ(document.select_nodes("/model/build/item").size(), 3U);
}

TEST(Making, ReadsLengthsInAnyUnit) {
  std::set<std::string> files;
  for (const std::string flags :
       {"--cell 25.4 --plate 254x127", "--cell 25.4mm --plate 254mmX127mm --kerf 0",
        "--cell 2.54cm --plate 25.4x12.7cm --kerf 0.0mm", "--cell 1in --plate 10x5in --kerf .0"}) {
    files.insert(run("tessera export - --format svg " + flags, painted_pair).out);
  }
  EXPECT_THAT(files, ElementsAre(HasSubstr(R"(width="254mm" height="127mm")")));
}

TEST(Making, PlatesGoToNumberedFiles) {
  const Scratch scratch;
  const std::string command = "tessera export - --format stl --plate 30x15";
  const Outcome outcome = run(command + " -o " + scratch.path("a.stl"), painted_pair);
  EXPECT_THAT(outcome.err, HasSubstr("the pieces take 2 plates"));
  EXPECT_EQ(run("ls " + scratch.path("")).out, "a-1.stl\na-2.stl\n");

  ASSERT_EQ(run("ln -s /dev/stdout " + scratch.path("link")).exit, 0);
  for (const std::string& output : {std::string(), " -o " + scratch.path("link")}) {
    const Outcome refused = run(command + output + " | cat; exit $PIPESTATUS", painted_pair);
    EXPECT_EQ(refused.exit, 2);
    EXPECT_THAT(refused.err, HasSubstr("add -o FILE"));
  }
}

TEST(Making, ARefusalSaysWhyAndLeavesTheOldFile) {
  const Scratch scratch;
  const std::string old = scratch.write("old.stl", "old");
  for (const auto& [arguments, cause] : {std::pair{"soma.toml --cell 12ft", "is not a length"},
                                         {"soma.toml --clearance=-0.1", "is not a length"},
                                         {"soma.toml --clearance 2mm", "must be from 0 to 1.5 mm"},
                                         {"soma.toml --plate 180", "is not a size"},
                                         {"soma.toml --plate 180x180x180", "is not a size"},
                                         {"soma.toml --piece Q", "there is no piece"},
                                         {"rhombic-cube.toml --tray", "no tray is made"},
                                         {"rhombic-cube.toml --bevel 0.1", "only cubes and prisms"},
                                         {"queens.dlx", "no pieces to make"}}) {
    const Outcome outcome = run("tessera export -o " + old + " examples/" + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(run("tessera export examples/two-squares.toml --assembled -o " + old).exit, 1);
  EXPECT_EQ(contents(old), "old");
}

TEST(Making, WarnsOfLoosePartsAndOfIdleFlags) {
  const Outcome outcome = run("tessera export - --format dxf --bevel 1",
                              "board = '2x2'\npiece = [{name = 'hinge', shape = \"#.\\n.#\"}]");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("warning: piece hinge comes out in 2 parts"));
  EXPECT_THAT(outcome.err, HasSubstr("warning: --bevel has no effect"));
}

TEST(Views, AreWrittenInEachFormat) {
  for (const auto& [flags, sign] : {std::pair{"--view solid --format png", "\x89PNG"},
                                    {"--view steps --format pdf", "%PDF"},
                                    {"--view steps --format svg", ">Slide "},
                                    {"--format svg", ">bottom<"}}) {
    const Outcome outcome = run(std::string("tessera solve - ") + flags,
                                "board = '1x2x2'\npieces = 'dominoes'\n"
                                "[defaults]\ncount = 2");
    EXPECT_EQ(outcome.exit, 0) << outcome.err;
    EXPECT_NE(outcome.out.find(sign), std::string::npos) << flags;
  }
}

}  // namespace
}  // namespace tessera::test
