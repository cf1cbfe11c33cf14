#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace tessera::pack {

/// A signed whole number of any size. It is slow to compile: headers use BigCount.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

}  // namespace tessera::pack
