// Turns bytes into rows of UTF-8, whatever their encoding and their row ends.
#pragma once

#include <unicode/ucnv.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "orbits/limits.hpp"

namespace avoidance::formats {

// Gives the next bytes, which stay valid until the next call; none at the end.
using ByteStream = std::function<std::string_view()>;

// The path "-" is standard input. Any other file may have at most `max_bytes`. The limits must outlive the stream.
ByteStream open_file(const std::string& path, std::size_t max_bytes, const orbits::Limits& limits);

class RowSource {
 public:
  RowSource(ByteStream stream, std::size_t max_bytes) : stream_(std::move(stream)), max_bytes_(max_bytes) {}

  // Valid until the next call. Typographic spaces, quotes and dots become plain ones.
  std::optional<std::string_view> next();
  // Of the last row given, counting from 1.
  std::size_t number() const { return number_; }

 private:
  bool fill();

  ByteStream stream_;
  std::size_t max_bytes_;
  std::string raw_;   // the first bytes, until they show the encoding
  std::string text_;  // decoded, and given out up to `start_`
  std::string tidied_;
  std::size_t start_ = 0;
  std::size_t number_ = 0;
  icu::LocalUConverterPointer converter_;
  bool ended_ = false;
  bool after_return_ = false;
};

}  // namespace avoidance::formats
