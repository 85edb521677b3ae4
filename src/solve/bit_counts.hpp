// The search counts bits at every step, and not every x86-64 processor has the instruction. A function marked
// AVOIDANCE_COUNTS_BITS is compiled without it, with it, and with the later instructions on bits, together with all
// that it calls, and the loader chooses.
#pragma once

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__POPCNT__) && \
    !defined(__SANITIZE_THREAD__)
#define AVOIDANCE_COUNTS_BITS [[gnu::target_clones("arch=x86-64-v3", "popcnt", "default"), gnu::flatten]]
#else
#define AVOIDANCE_COUNTS_BITS
#endif
