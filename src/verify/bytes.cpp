#include "verify/bytes.hpp"

#include <zlib.h>

#include <istream>

namespace avoidance::verify {

constexpr std::size_t piece_size = 1 << 16;

void Bytes::EndInflation::operator()(z_stream_s* stream) const {
  inflateEnd(stream);
  delete stream;
}

Bytes::Bytes(std::istream& input, Meter& meter) : input_(input), meter_(meter) {
  if (!fill() || !raw_.starts_with("\x1f\x8b")) return;
  constexpr int gzip_only = 16;
  gzip_.reset(new z_stream{});
  if (inflateInit2(gzip_.get(), gzip_only + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  inflated_.resize(piece_size);
}

/// Whether there are unread bytes, after reading more if need be.
bool Bytes::fill() {
  if (unread_ > 0) return true;
  meter_.work(piece_size);
  raw_.resize(piece_size);
  input_.read(raw_.data(), piece_size);
  if (input_.bad()) malformed("the file cannot be read");
  raw_.resize(input_.gcount());
  unread_ = raw_.size();
  return unread_ > 0;
}

std::string_view Bytes::inflate_some() {
  meter_.work(piece_size);
  gzip_->next_in = reinterpret_cast<Bytef*>(raw_.data() + raw_.size() - unread_);
  gzip_->avail_in = unread_;
  gzip_->next_out = reinterpret_cast<Bytef*>(inflated_.data());
  gzip_->avail_out = piece_size;
  const int status = inflate(gzip_.get(), Z_NO_FLUSH);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status == Z_BUF_ERROR) malformed("the file is cut short: its compressed data stop early");
  if (status != Z_OK && status != Z_STREAM_END) malformed("the compressed data are damaged");
  unread_ = gzip_->avail_in;
  inside_member_ = status == Z_OK;
  const std::string_view piece(inflated_.data(), piece_size - gzip_->avail_out);
  if (!inside_member_) inflateReset(gzip_.get());
  return piece;
}

std::string_view Bytes::next() {
  while (fill() || inside_member_) {
    if (!gzip_) {
      unread_ = 0;
      return raw_;
    }
    if (const std::string_view piece = inflate_some(); !piece.empty()) return piece;
  }
  return {};
}

}  // namespace avoidance::verify
