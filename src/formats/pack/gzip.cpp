#include "formats/pack/gzip.hpp"

#include <array>
#include <memory>
#include <new>

#include <zlib.h>

#include "tessera/error.hpp"

namespace tessera::formats {

std::string gunzip(std::string_view bytes, std::size_t max_mebibytes) {
  constexpr int expect_gzip_header = 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + expect_gzip_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> guard(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string unpacked;
  std::array<char, 16384> buffer;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw InputError("the gzip data is damaged or cut short");
    }
    const std::size_t size = buffer.size() - stream.avail_out;
    if (unpacked.size() + size > max_mebibytes << 20) {
      throw InputError("unpacks to more than the limit of " + std::to_string(max_mebibytes) +
                       " MiB");
    }
    unpacked.append(buffer.data(), size);
    const std::string_view rest = bytes.substr(bytes.size() - stream.avail_in);
    if (status == Z_STREAM_END && is_gzip(rest)) status = inflateReset(&stream);
  }
  return unpacked;
}

}  // namespace tessera::formats
