#include "formats/sudoku/variants/json_text.hpp"

#include <algorithm>
#include <string>

#include "formats/text/lines.hpp"

namespace tessera::formats {

void JsonDepth::feed(std::string_view text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (symbol == '"') in_string = !in_string;
    if (in_string) {
      at += symbol == '\\' ? 1 : 0;
    } else if (symbol == '{' || symbol == '[') {
      deepest_ = std::max(deepest_, ++depth_);
    } else if (symbol == '}' || symbol == ']') {
      --depth_;
    } else if (symbol == ':' && depth_ == 1) {
      ++outer_members_;
    }
  }
}

bool opens_json_object(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('{')) return false;
  line = trim(line.substr(1));
  return line.empty() || line.starts_with('"');
}

bool looks_like_fpuzzles(std::string_view text) {
  if (text.find(R"("grid")") == text.npos && text.find(R"("size")") == text.npos) return false;
  std::string dense(text);
  std::erase_if(dense,
                [](char symbol) { return symbol == ' ' || symbol == '\t' || symbol == '\n'; });
  for (const char* mark : {R"("grid":[[{)", R"("cell":"R)", R"("cells":["R)", R"("lines":[["R)"}) {
    if (dense.find(mark) != dense.npos) return true;
  }
  const auto is_cell = [](char symbol) {
    return (symbol >= '0' && symbol <= '9') || symbol == '.';
  };
  return dense.find(R"("size":)") != dense.npos &&
         std::count_if(dense.begin(), dense.end(), is_cell) < 16;
}

}  // namespace tessera::formats
