#include "formats/pack/gzip.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>

#include "tessera/error.hpp"

// zlib is packaged without its source, so it cannot be compiled to WebAssembly. Boost.Beast has
// deflate in its headers, without gzip's wrapping (RFC 1952).

namespace tessera::formats {
namespace {

namespace zlib = boost::beast::zlib;

constexpr const char* damaged_gzip = "the gzip data is damaged or cut short";

std::string_view take_bytes(std::string_view& rest, std::size_t size) {
  if (size > rest.size()) throw InputError(damaged_gzip);
  const std::string_view taken = rest.substr(0, size);
  rest.remove_prefix(size);
  return taken;
}

void skip_gzip_header(std::string_view& rest) {
  enum : std::uint8_t { checked = 2, extra = 4, named = 8, commented = 16 };
  const std::string_view fixed = take_bytes(rest, 10);
  if (!fixed.starts_with("\x1F\x8B\x08")) throw InputError(damaged_gzip);
  const auto flags = static_cast<std::uint8_t>(fixed[3]);
  if ((flags & extra) != 0) {
    const std::string_view size = take_bytes(rest, 2);
    take_bytes(rest, static_cast<std::uint8_t>(size[0]) + 256 * static_cast<std::uint8_t>(size[1]));
  }
  for (const int text : {named, commented}) {
    if ((flags & text) != 0) take_bytes(rest, std::min(rest.find('\0'), rest.size()) + 1);
  }
  if ((flags & checked) != 0) take_bytes(rest, 2);
}

std::string gzip_trailer(std::string_view content) {
  boost::crc_32_type crc;
  crc.process_bytes(content.data(), content.size());
  std::string trailer;
  for (const std::uint64_t word : {std::uint64_t{crc.checksum()}, std::uint64_t{content.size()}}) {
    for (int shift = 0; shift < 32; shift += 8) trailer += static_cast<char>(word >> shift);
  }
  return trailer;
}

/// Returns how many of `bytes` it read.
std::size_t inflate_onto(std::string& unpacked, std::string_view bytes, std::size_t max_mebibytes) {
  zlib::inflate_stream inflater;
  zlib::z_params stream{};
  stream.next_in = bytes.data();
  stream.avail_in = bytes.size();
  std::array<char, 16384> buffer;
  for (boost::beast::error_code error; error != zlib::error::end_of_stream;) {
    stream.next_out = buffer.data();
    stream.avail_out = buffer.size();
    inflater.write(stream, zlib::Flush::none, error);
    if (error && error != zlib::error::end_of_stream) throw InputError(damaged_gzip);
    unpacked.append(buffer.data(), buffer.size() - stream.avail_out);
    if (unpacked.size() > max_mebibytes << 20) {
      throw InputError("unpacks to more than the limit of " + std::to_string(max_mebibytes) +
                       " MiB");
    }
  }
  // `data_type` holds the number of bits that it read ahead.
  return bytes.size() - stream.avail_in - (stream.data_type & 63) / 8;
}

}  // namespace

std::string gunzip(std::string_view bytes, std::size_t max_mebibytes) {
  std::string unpacked;
  do {
    const std::size_t start = unpacked.size();
    skip_gzip_header(bytes);
    take_bytes(bytes, inflate_onto(unpacked, bytes, max_mebibytes));
    if (take_bytes(bytes, 8) != gzip_trailer(std::string_view(unpacked).substr(start))) {
      throw InputError(damaged_gzip);
    }
  } while (is_gzip(bytes));
  return unpacked;
}

}  // namespace tessera::formats
