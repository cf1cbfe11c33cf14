#include "formats/sudoku/variants/link.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <nlohmann/json.hpp>

#include "formats/sudoku/variants/lz_string.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::size_t most_unpacked = std::size_t{1} << 20;

/// Spreadsheets and mail put quotes or angle brackets around a link.
std::string_view bare_link(std::string_view line) {
  line = trim(line);
  const bool wrapped = line.size() > 2 && ((line.front() == '"' && line.back() == '"') ||
                                           (line.front() == '<' && line.back() == '>'));
  return wrapped ? line.substr(1, line.size() - 2) : line;
}

bool is_puzzle_address(std::string_view link) {
  for (const std::string_view start : {"https://", "http://", "https:/", "http:/"}) {
    if (link.starts_with(start)) link.remove_prefix(start.size());
  }
  const std::string_view host = link.substr(0, link.find_first_of("/? "));
  return host.ends_with("f-puzzles.com") || host.ends_with("sudokupad.app") ||
         host.ends_with("crackingthecryptic.com") || host.ends_with("svencodes.com");
}

std::optional<std::string_view> payload_in(std::string_view link) {
  if (is_puzzle_address(link)) {
    std::size_t start = std::string_view::npos;
    for (const std::string_view mark : {"?load=", "&load=", "/fpuz", "puzzleid=fpuz"}) {
      const std::size_t at = link.find(mark);
      if (at == std::string_view::npos) continue;
      start = std::min(start, at + mark.size());
    }
    if (start == std::string_view::npos) return std::nullopt;
    link.remove_prefix(start);
  } else if (link.starts_with("fpuzzlesN4") || link.starts_with("fpuzN4")) {
    link.remove_prefix(4);
  } else if (!link.starts_with("N4Ig")) {
    return std::nullopt;
  }
  if (link.starts_with("zles")) link.remove_prefix(4);
  return link.substr(0, link.find_first_of("&?#"));
}

std::string unescaped(std::string_view payload) {
  std::string plain;
  for (std::size_t at = 0; at < payload.size(); ++at) {
    unsigned byte = static_cast<unsigned char>(payload[at]);
    if (byte == '%' && at + 2 < payload.size()) {
      const char* digits = payload.data() + at + 1;
      at += std::from_chars(digits, digits + 2, byte, 16).ptr - digits;
    }
    plain += byte == ' ' ? '+' : static_cast<char>(byte);
  }
  return plain;
}

/// Nullopt unless it is JSON. The units that it unpacks are taken from the budget.
std::optional<std::string> json_in(std::string_view payload, std::size_t& budget) {
  std::optional<std::string> text = lz_unpack(payload, budget);
  return text && nlohmann::json::accept(*text) ? text : std::nullopt;
}

/// Servers merge "//" in an address, so a lost slash is sought. All tries share one budget.
std::optional<std::string> unpack_mended(const std::string& payload) {
  std::size_t budget = most_unpacked;
  for (std::size_t at = 0; at < payload.size() && budget > 0; ++at) {
    if (payload[at] != '/') continue;
    if (auto text = json_in(std::string(payload).insert(at, "/"), budget)) return text;
    budget -= std::min(budget, payload.size() / 16);
  }
  return std::nullopt;
}

}  // namespace

LinkKind kind_of_link(std::string_view line) {
  const std::string_view link = bare_link(line);
  if (payload_in(link)) return LinkKind::packed;
  return is_puzzle_address(link) ? LinkKind::other : LinkKind::none;
}

std::string unpack_link(std::string_view line) {
  const std::optional<std::string_view> escaped = payload_in(bare_link(line));
  if (!escaped) throw InputError(other_link_fault);
  const std::string payload = unescaped(*escaped);
  std::size_t budget = most_unpacked;
  if (std::optional<std::string> json = json_in(payload, budget)) return *json;
  if (budget == 0) throw InputError("the link unpacks to more than the limit of 1 MiB");
  if (std::optional<std::string> mended = unpack_mended(payload)) return *mended;
  throw InputError("the link is damaged or cut short");
}

std::string pack_link(std::string_view json) {
  std::string link = "https://sudokupad.app/fpuzzles";
  for (const char symbol : lz_pack(json)) {
    // A server would merge two slashes.
    link += symbol == '/' && link.back() == '/' ? "%2F" : std::string(1, symbol);
  }
  return link;
}

}  // namespace tessera::formats
