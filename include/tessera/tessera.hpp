#pragma once

// The whole library.

#include "tessera/cell.hpp"
#include "tessera/check.hpp"
#include "tessera/contest.hpp"
#include "tessera/control.hpp"
#include "tessera/error.hpp"
#include "tessera/pack.hpp"
#include "tessera/pseudoku.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/refutation.hpp"
#include "tessera/square.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_file.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_listing.hpp"
#include "tessera/sudoku_play.hpp"
#include "tessera/sudoku_rating.hpp"
#include "tessera/version.hpp"
