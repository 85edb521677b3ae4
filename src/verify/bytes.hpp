// The text of a certificate, in pieces, whether or not it is compressed.
#pragma once

#include <memory>

#include "verify/refusal.hpp"

struct z_stream_s;

namespace avoidance::verify {

class Bytes {
 public:
  Bytes(std::istream& input, Meter& meter);

  /// The next piece, good until the next call. It is empty only at the end.
  std::string_view next();

 private:
  bool fill();
  std::string_view inflate_some();

  struct EndInflation {
    void operator()(z_stream_s* stream) const;
  };

  std::istream& input_;
  Meter& meter_;
  std::string raw_;
  std::string inflated_;
  std::size_t unread_ = 0;  ///< the last bytes of `raw_`
  std::unique_ptr<z_stream_s, EndInflation> gzip_;
  bool inside_member_ = false;
};

}  // namespace avoidance::verify
