#include "certify/output.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <new>

#include "base/files.hpp"

namespace avoidance::certify {
namespace {

constexpr std::size_t chunk_bytes = 1 << 16;
constexpr int gzip_window = MAX_WBITS + 16;  // zlib's way to ask for a gzip header

}  // namespace

class Output::File {
 public:
  explicit File(const std::filesystem::path& path) : file_(path), compressed_(path.extension() == ".gz") {
    if (deflateInit2(&stream_, Z_BEST_SPEED, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { deflateEnd(&stream_); }

  void write(std::string& text, bool last) {
    if (compressed_) {
      compress(text, last);
    } else {
      file_.write(text);
    }
    text.clear();
    if (last) file_.commit();
  }

 private:
  void compress(std::string& text, bool last) {
    std::string packed(chunk_bytes, '\0');
    stream_.next_in = reinterpret_cast<Bytef*>(text.data());
    stream_.avail_in = text.size();
    do {
      stream_.next_out = reinterpret_cast<Bytef*>(packed.data());
      stream_.avail_out = packed.size();
      deflate(&stream_, last ? Z_FINISH : Z_NO_FLUSH);
      file_.write(std::string_view(packed).substr(0, packed.size() - stream_.avail_out));
    } while (stream_.avail_out == 0);
  }

  AtomicFile file_;
  bool compressed_;
  z_stream stream_{};
};

Output::Output() = default;
Output::Output(const std::filesystem::path& path) : file_(std::make_unique<File>(path)) {}
Output::~Output() = default;

void Output::write(std::string_view text) {
  text_ += text;
  if (file_ && text_.size() >= chunk_bytes) file_->write(text_, false);
}

void Output::write_number(long number) {
  const fmt::format_int digits(number);
  write({digits.data(), digits.size()});
}

void Output::row(std::string_view text) {
  write(text);
  write("\n");
}

void Output::row(std::string_view words, const std::vector<int>& points) {
  write(words);
  for (const int point : points) {
    write(" ");
    write_number(point + 1);
  }
  write("\n");
}

void Output::commit() {
  if (file_) file_->write(text_, true);
}

}  // namespace avoidance::certify
