// Any bytes get a verdict from the certificate checker: a valid one with its claims, any other with a reason.
#include <cstdint>
#include <stdexcept>

#include "verify/verify.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace avoidance::verify;
  constexpr int most_polls = 200;
  int polls = 0;
  const Options options{.should_stop = [&] { return ++polls > most_polls; }, .memory = std::size_t{16} << 20};
  const Report report = check_bytes({reinterpret_cast<const char*>(data), size}, options);
  if (report.verdict == Verdict::valid ? report.proved.empty() : report.reason.empty()) {
    throw std::logic_error("a verdict without its explanation");
  }
  return 0;
}
