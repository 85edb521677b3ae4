# The least versions that find_package cannot check.
include(CheckCXXSourceRuns)

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
  message(FATAL_ERROR "g++ 12 or clang 16 is needed, and ${CMAKE_CXX_COMPILER} has version ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
if(GAP_KERNEL_MAJOR_VERSION LESS 8)
  message(FATAL_ERROR "GAP 4.12 or later is needed, and the one in ${GAP_DIRECTORY} is older.")
endif()

# Stops with the advice unless the program builds against the library, and succeeds. A failure is not cached.
function(require_of_library name library folders advice program)
  set(CMAKE_REQUIRED_LIBRARIES ${library})
  set(CMAKE_REQUIRED_INCLUDES ${folders})
  check_cxx_source_runs("${program}" ${name})
  if(NOT ${name})
    unset(${name} CACHE)
    message(FATAL_ERROR "${library} will not do. ${advice}")
  endif()
endfunction()

find_path(NAUTY_HEADER_DIR nauty.h PATH_SUFFIXES nauty REQUIRED)
find_path(TRACES_HEADER_DIR traces.h HINTS ${NAUTY_HEADER_DIR} PATH_SUFFIXES nauty REQUIRED)
set(NAUTY_HEADER_DIRS ${NAUTY_HEADER_DIR} ${TRACES_HEADER_DIR})
require_of_library(NAUTY_IS_RECENT_AND_THREAD_SAFE ${NAUTY_LIBRARY} "${NAUTY_HEADER_DIRS}"
  "nauty 2.8 or later is needed, configured with --enable-tls: without thread-local storage, threads would race." [[
  #define _Thread_local thread_local
  #include <nauty.h>
  static_assert(NAUTYVERSIONID >= 28000 && HAVE_TLS);
  int main() { nauty_check(WORDSIZE, 1, 1, NAUTYVERSIONID); }]])

# CaDiCaL has no version in its header, and Debian's 1.5.3 calls itself sc2021.
find_path(CADICAL_HEADER_DIR cadical.hpp REQUIRED)
require_of_library(CADICAL_IS_RECENT ${CADICAL_LIBRARY} ${CADICAL_HEADER_DIR} "CaDiCaL 1.5 or later is needed." [[
  #include <cadical.hpp>
  #include <cstdio>
  #include <cstring>
  int main() {
    const char* name = CaDiCaL::Solver::version();
    int major = 0, minor = 0;
    if (std::sscanf(name, "%d.%d", &major, &minor) == 2) return 100 * major + minor < 105;
    return std::strcmp(name, "sc2021") < 0;
  }]])
