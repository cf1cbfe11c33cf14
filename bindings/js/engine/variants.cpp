#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_peers.hpp"
#include "tessera/sudoku_variant_setting.hpp"
#include "tessera/sudoku_variant_svg.hpp"
#include "variant_values.hpp"

namespace tessera::js {
namespace {

namespace variants = sudoku::variants;

variants::Puzzle variant_in(const Call& call) {
  return call.get<variants::Puzzle>("puzzle");
}

variants::Digits digits_in(const Call& call, const char* key, variants::Digits absent = {}) {
  return call.get(key, GivenDigits{std::move(absent)}).digits;
}

void add_variant_searches(Functions& functions) {
  functions["variants.solve"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(diagnosis_json(puzzle, diagnose(puzzle, call.control)));
  };
  functions["variants.count"] = [](Call& call) -> Json {
    const sudoku::Count found =
        variants::count(variant_in(call), call.get("limit", no_sudoku_limit), call.control);
    return count_value({std::to_string(found.solutions), found.complete});
  };
  functions["variants.solutions"] = [](Call& call) -> Json {
    const auto take = [&](const variants::Digits& digits) {
      call.yield([&] { return Json(variants::to_text(digits)); });
    };
    return list_solutions(variant_in(call), no_sudoku_limit, take, call.control).end ==
           sudoku::ListEnd::complete;
  };
  functions["variants.rate"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(rating_json(puzzle, rate(puzzle, call.control)));
  };
  functions["variants.explain"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(explanation_json(puzzle, explain(puzzle, call.control)));
  };
  functions["variants.hint"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(
        advice_json(advise(puzzle, digits_in(call, "filled", puzzle.cells), call.control)));
  };
  functions["variants.generate"] = [](Call& call) -> Json {
    const variants::Recipe recipe{variants::parse_variants(call.get<std::string>("variant")),
                                  call.get("size", 9)};
    const auto take = [&](const variants::Entry& entry) {
      call.yield([&] {
        return Json{{"puzzle", variant_value(entry.puzzle)},
                    {"solution", variants::to_text(entry.solution)},
                    {"level", level_name(entry.level)}};
      });
    };
    return has_generated_all(generate(with_wishes(recipe, call),
                                      call.get<std::uint64_t>("count", 1), take, call.control));
  };
}

void add_variant_files(Functions& functions) {
  functions["variants.isVariantText"] = [](Call& call) -> Json {
    return variants::is_variant_text(call.file);
  };
  functions["variants.read"] = [](Call& call) -> Json {
    Json listed = Json::array();
    for (const auto& puzzle : variants::read_puzzles(call.file))
      listed.push_back(variant_value(puzzle));
    return listed;
  };
  functions["variants.make"] = [](Call& call) -> Json { return variant_value(variant_in(call)); };
  functions["variants.toGrid"] = [](Call& call) -> Json {
    const auto grid = to_grid(variant_in(call));
    return grid ? grid_value(*grid) : Json();
  };
  functions["variants.toFpuzzles"] = [](Call& call) -> Json {
    return to_fpuzzles(variant_in(call), digits_in(call, "solution"));
  };
  functions["variants.toLink"] = [](Call& call) -> Json {
    return to_link(variant_in(call), digits_in(call, "solution"));
  };
  functions["variants.toText"] = [](Call& call) -> Json {
    return variants::to_text(call.get<GivenDigits>("digits").digits);
  };
  functions["variants.svg"] = [](Call& call) -> Json {
    return puzzle_svg(variant_in(call), digits_in(call, "filled"));
  };
  functions["variants.rulesSvg"] = [](Call& call) -> Json { return rules_svg(variant_in(call)); };
}

}  // namespace

void add_variants(Functions& functions) {
  add_variant_searches(functions);
  add_variant_files(functions);
  functions["variants.describe"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return {{"kind", kind_name(puzzle)},
            {"rules", rules_in_words(puzzle)},
            {"marks", marks_in_words(puzzle)},
            {"warning", or_null(drawings_warning(puzzle))}};
  };
  functions["variants.clashes"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(
        sudoku::cells_json(clashes(puzzle, digits_in(call, "filled", puzzle.cells))));
  };
  functions["variants.candidates"] = [](Call& call) -> Json {
    const auto puzzle = variant_in(call);
    return from_library(
        sudoku::candidates_json(candidates(puzzle, digits_in(call, "filled", puzzle.cells))));
  };
  functions["variants.peers"] = [](Call& call) -> Json { return peers(variant_in(call)); };
  functions["variants.isSolved"] = [](Call& call) -> Json {
    return is_solved(variant_in(call), call.get<GivenDigits>("filled").digits);
  };
}

}  // namespace tessera::js
