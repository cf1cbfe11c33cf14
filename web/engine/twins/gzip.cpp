#include "formats/pack/gzip.hpp"

#include "tessera/error.hpp"

namespace tessera::formats {

// The page unpacks a file before the engine sees it.
std::string gunzip(std::string_view /*bytes*/, std::size_t /*max_mebibytes*/) {
  throw InputError("the file is gzipped twice");
}

}  // namespace tessera::formats
