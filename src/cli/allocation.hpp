// The command's last defence of --memory. Work that asks its Limits stops in good order when the allowance is passed.
// Whatever does not ask, such as a library that parses a file, has its allocations refused a little later.
#pragma once

#include <memory>
#include <new>

#include "orbits/memory.hpp"

namespace avoidance::cli {

class AllocationRefused : public std::bad_alloc {};

// From now on `new` throws AllocationRefused rather than go far beyond the gauge's allowance. Only the first call
// counts.
void guard_allocations(std::shared_ptr<const orbits::MemoryGauge> gauge);
// A stream swallows the exception and looks as if it had ended, so nothing done after a refusal is an answer.
bool allocation_was_refused();

}  // namespace avoidance::cli
