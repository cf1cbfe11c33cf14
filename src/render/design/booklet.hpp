#pragma once

#include "render/book/pages.hpp"
#include "tessera/design.hpp"

namespace tessera::render {

/// The style that the user's flags are laid over.
formats::BookStyle booklet_style(const Puzzle& puzzle);

/// At least one challenge, each with the pieces that are left. The arguments must outlive the book.
Book booklet_of(const Puzzle& puzzle, const ChallengeSet& set);

/// One start, with the pieces that are left.
Drawing draw_challenge(const Puzzle& puzzle, const Challenge& challenge);

}  // namespace tessera::render
