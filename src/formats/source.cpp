#include "formats/source.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv_cb.h>
#include <unicode/uniset.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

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

// Old files are in Windows-1252, or in Latin-1, which it includes. So is any byte that is no part of UTF-8.
void read_as_western(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* bytes, std::int32_t count,
                     UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const icu::UnicodeString text(bytes, count, "windows-1252");
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, text.getBuffer(), text.length(), 0, status);
}

// Text starts with a byte-order mark or nearly always with ASCII, whose zero bytes show the size and order of units.
UConverter* converter_for(std::string_view start) {
  static constexpr std::pair<std::string_view, std::string_view> binary[]{{"\x1f\x8b", "compressed"},
                                                                          {"\xfd\x37zX", "compressed"},
                                                                          {"\x28\xb5\x2f\xfd", "compressed"},
                                                                          {"PK\3\4", "a workbook or an archive"},
                                                                          {"%PDF", "a PDF"},
                                                                          {"SQLite format", "a database"}};
  for (const auto& [magic, kind] : binary) {
    if (start.starts_with(magic)) throw InputError(fmt::format("the file is binary ({}), and only text is read", kind));
  }
  std::string zeros;
  for (const char byte : start.substr(0, 4)) zeros += byte == 0 ? '0' : 'x';
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(start.data(), static_cast<int>(zeros.size()), nullptr, &status);
  for (const auto& [pattern, wide] :
       {std::pair("x000", "UTF-32LE"), {"000x", "UTF-32BE"}, {"x0x0", "UTF-16LE"}, {"0x0x", "UTF-16BE"}}) {
    if (name == nullptr && zeros == pattern) name = wide;
  }
  const bool wide = name != nullptr && is_one_of(std::string_view(name).substr(0, 6), {"UTF-16", "UTF-32"});
  UConverter* converter = ucnv_open(wide ? name : "UTF-8", &status);
  ucnv_setToUCallBack(converter, wide ? UCNV_TO_U_CALLBACK_STOP : read_as_western, nullptr, nullptr, nullptr, &status);
  if (converter == nullptr) throw std::bad_alloc();
  return converter;
}

// Composes accents, drops invisible marks and the Ctrl-Z that ends a DOS file, and makes typographic forms plain.
std::string plainly(std::string_view row) {
  static const std::array<std::pair<Pattern, const char*>, 4> changes{
      {{R"([\p{Cf}\x1a])", ""}, {R"([\pZ\f\v])", " "}, {"[“”„]", "\""}, {"[‘’]", "'"}}};
  static const icu::UnicodeSet compatible = icu::UnicodeSet(u'！', u'～').add(u'…');
  UErrorCode status = U_ZERO_ERROR;
  const icu::FilteredNormalizer2 narrow(*icu::Normalizer2::getNFKCInstance(status), compatible);
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8({row.data(), static_cast<int>(row.size())});
  icu::UnicodeString narrowed;
  std::string text;
  icu::Normalizer2::getNFCInstance(status)
      ->normalize(narrow.normalize(wide, narrowed, status), status)
      .toUTF8String(text);
  for (const auto& [pattern, replacement] : changes) text = pattern.replaced(std::move(text), replacement);
  return text;
}

}  // namespace

ByteStream open_file(const std::string& path, std::size_t max_bytes, const Limits& limits) {
  auto file = std::make_shared<InputFile>(path);
  std::error_code error;
  if (const std::size_t size = path == "-" ? 0 : std::filesystem::file_size(path, error); !error && size > max_bytes)
    throw InputError(fmt::format(
        "the file has {} bytes, and at most {} are allowed; a longer list of games can come on standard input",
        with_commas(size), with_commas(max_bytes)));
  return [file, &limits] { return file->next(limits); };
}

bool RowSource::fill() {
  if (ended_) return false;
  const std::string_view bytes = stream_();
  ended_ = bytes.empty();
  raw_ += bytes;
  if (converter_.isNull() && raw_.size() < 4 && !ended_) return true;
  if (converter_.isNull()) converter_.adoptInstead(converter_for(raw_));
  std::u16string units(raw_.size() + 8, 0);  // with room for a character that the last bytes began
  const char* from = raw_.data();
  char16_t* to = units.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.getAlias(), &to, to + units.size(), &from, from + raw_.size(), nullptr, ended_, &status);
  if (U_FAILURE(status)) refuse(number_ + 1, "the file is binary, or ends in the middle of a character");
  icu::UnicodeString(false, units.data(), static_cast<int>(to - units.data())).toUTF8String(text_);
  raw_.clear();
  return true;
}

std::optional<std::string_view> RowSource::next() {
  std::size_t length = 0;
  bool plain = true;
  while (true) {
    if (start_ + length == text_.size()) {
      if (length > max_bytes_) refuse(number_ + 1, "a row may have at most {} bytes", with_commas(max_bytes_));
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
    if (static_cast<unsigned char>(c) < ' ' && !is_among(c, "\t\f\v\x1a"))
      refuse(number_ + 1, "the file is binary (it has the byte {}), and only text is read", int{c});
    plain = plain && (static_cast<signed char>(c) >= ' ' || c == '\t');
    ++length;
  }
  const std::string_view row = std::string_view(text_).substr(start_, length);
  start_ += length + 1;
  ++number_;
  if (plain) return row;
  return tidied_ = plainly(row);
}

}  // namespace avoidance::formats
