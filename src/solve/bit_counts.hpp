// The search counts bits at every step, and not every x86-64 processor has the instruction. A function marked
// AVOIDANCE_COUNTS_BITS is compiled with it and without, together with all that it calls, and the loader chooses.
#pragma once

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__POPCNT__) && \
    !defined(__SANITIZE_THREAD__)
#define AVOIDANCE_COUNTS_BITS [[gnu::target_clones("popcnt", "default"), gnu::flatten]]
#else
#define AVOIDANCE_COUNTS_BITS
#endif
