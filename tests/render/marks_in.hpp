#pragma once

#include <string>
#include <variant>
#include <vector>

#include "render/drawing.hpp"

namespace tessera::render {

template <class Kind>
std::vector<Kind> marks_in(const Drawing& drawing) {
  std::vector<Kind> found;
  for (const auto& mark : drawing.marks) {
    if (const Kind* kind = std::get_if<Kind>(&mark)) found.push_back(*kind);
  }
  return found;
}

inline std::vector<std::string> texts_of(const Drawing& drawing) {
  std::vector<std::string> texts;
  for (const Text& text : marks_in<Text>(drawing)) texts.push_back(text.text);
  return texts;
}

}  // namespace tessera::render
