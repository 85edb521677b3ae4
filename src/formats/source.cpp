#include "formats/source.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

using namespace std::string_view_literals;

class InputFile {
 public:
  // O_NONBLOCK keeps a named pipe without a writer from holding us past the limits.
  explicit InputFile(const std::string& path)
      : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (descriptor_ < 0) fail();
  }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() { close(descriptor_); }

  std::size_t size() const {
    struct stat status {};
    return fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  }

  std::string_view next(const Limits& limits) {
    constexpr int patience_ms = 100;
    while (true) {
      limits.check();
      if (pollfd wanted{descriptor_, POLLIN, 0}; poll(&wanted, 1, patience_ms) <= 0) continue;
      const ssize_t count = read(descriptor_, buffer_.data(), buffer_.size());
      if (count >= 0) return {buffer_.data(), static_cast<std::size_t>(count)};
      if (errno != EINTR && errno != EAGAIN) fail();
    }
  }

 private:
  [[noreturn]] static void fail() { throw InputError("cannot be read: " + std::generic_category().message(errno)); }

  int descriptor_;
  std::array<char, 1 << 16> buffer_{};
};

// Takes one character from the front of the text. A byte that starts no UTF-8 sequence is Latin-1.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(lead);
  bool valid = 0xc2 <= lead && lead <= 0xf4 && length <= text.size();
  char32_t code = lead & (0x7fU >> length);
  for (std::size_t at = 1; valid && at < length; ++at) {
    valid = (text[at] & 0xc0) == 0x80;
    code = code << 6 | (text[at] & 0x3f);
  }
  valid = valid && code >= 0x80;
  text.remove_prefix(valid ? length : 1);
  return valid ? code : lead;
}

void append_plainly(std::string& text, char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; };
  if (among(U"\ufeff\u200b\u200e\u200f\u2060\x1a")) return;  // invisible marks, and the Ctrl-Z that ends a DOS file
  if (code < ' ' && code != '\t') code = ' ';
  if (among(U"\u00a0\u202f\u3000") || (0x2000 <= code && code <= 0x200a)) code = ' ';
  if (0xff01 <= code && code <= 0xff5e) code -= 0xff01 - '!';  // full-width forms
  if (among(U"\u201c\u201d\x93\x94")) code = '"';
  if (among(U"\u2018\u2019\x91\x92")) code = '\'';
  if (code == U'\u2026') {
    text += "...";
  } else {
    append_utf8(text, code);
  }
}

}  // namespace

ByteStream open_file(const std::string& path, std::size_t max_bytes, const Limits& limits) {
  auto file = std::make_shared<InputFile>(path);
  if (path != "-" && file->size() > max_bytes) {
    throw InputError(
        fmt::format("the file has {} bytes, and at most {} are allowed; a longer list of games can come on "
                    "standard input",
                    with_commas(file->size()), with_commas(max_bytes)));
  }
  return [file, &limits] { return file->next(limits); };
}

// Text starts with a byte-order mark or nearly always with ASCII, whose zero bytes show the size and order of units.
void RowSource::choose_encoding() {
  for (const std::string_view magic : {"\x1f\x8b"sv, "\xfd\x37zX"sv, "\x28\xb5\x2f\xfd"sv, "PK\3\4"sv}) {
    if (raw_.starts_with(magic)) throw InputError("the file is compressed or a workbook, and only text is allowed");
  }
  std::string zeros;
  for (const char byte : std::string_view(raw_).substr(0, 4)) zeros += byte == 0 ? '0' : 'x';
  big_endian_ = zeros.starts_with('0') || raw_.starts_with("\xfe\xff");
  if (is_one_of(zeros, {"x000", "000x"}) || raw_.starts_with("\xff\xfe\0\0"sv) || raw_.starts_with("\0\0\xfe\xff"sv)) {
    unit_ = 4;
  } else if (is_one_of(zeros, {"x0x0", "0x0x"}) || raw_.starts_with("\xff\xfe") || raw_.starts_with("\xfe\xff")) {
    unit_ = 2;
  } else {
    unit_ = 1;
  }
}

void RowSource::decode_units() {
  std::size_t at = 0;
  for (; at + unit_ <= raw_.size(); at += unit_) {
    char32_t code = 0;
    for (std::size_t byte = 0; byte < unit_; ++byte) {
      code = code << 8 | static_cast<unsigned char>(raw_[at + (big_endian_ ? byte : unit_ - 1 - byte)]);
    }
    if (code >> 10 == 0xd800 >> 10) {
      high_surrogate_ = code;
      continue;
    }
    if (code >> 10 == 0xdc00 >> 10) code = 0x10000 + ((high_surrogate_ & 0x3ff) << 10 | (code & 0x3ff));
    append_utf8(text_, code <= 0x10ffff ? code : 0xfffd);
  }
  raw_.erase(0, at);
}

bool RowSource::fill() {
  if (ended_) return false;
  const std::string_view bytes = stream_();
  ended_ = bytes.empty();
  raw_ += bytes;
  if (unit_ == 0 && raw_.size() < 4 && !ended_) return true;
  if (unit_ == 0) choose_encoding();
  if (unit_ == 1) {
    text_ += raw_;
    raw_.clear();
  } else {
    decode_units();
  }
  if (ended_ && !raw_.empty()) refuse(number_ + 1, "the file ends in the middle of a character");
  return true;
}

std::optional<std::string_view> RowSource::next() {
  std::size_t length = 0;
  bool plain = true;
  while (true) {
    if (start_ + length == text_.size()) {
      if (length > max_bytes_)
        refuse(number_ + 1, fmt::format("a row may have at most {} bytes", with_commas(max_bytes_)));
      text_.erase(0, std::exchange(start_, 0));
      if (fill()) continue;
      if (length == 0) return std::nullopt;
      text_ += '\n';
    }
    const char c = text_[start_ + length];
    if (std::exchange(after_return_, c == '\r') && c == '\n') {
      ++start_;
      continue;
    }
    if (c == '\n' || c == '\r') break;
    if (c == 0) refuse(number_ + 1, "there is a zero byte, and only text is allowed");
    plain = plain && (static_cast<signed char>(c) >= ' ' || c == '\t');
    ++length;
  }
  std::string_view row = std::string_view(text_).substr(start_, length);
  start_ += length + 1;
  ++number_;
  if (plain) return row;
  tidied_.clear();
  while (!row.empty()) append_plainly(tidied_, take_character(row));
  return tidied_;
}

}  // namespace avoidance::formats
