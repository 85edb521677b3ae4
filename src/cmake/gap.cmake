# Finds one GAP, either installed under a prefix or built in its own directory. Its parts are looked for nowhere else
# and are not cached, so that two versions are never mixed.
set(GAPROOT "" CACHE PATH "The directory that holds GAP's sysinfo.gap; by default, that of the gap on the PATH")
set(gap_candidates ${GAPROOT})
if(NOT GAPROOT)
  find_program(gap_on_path gap NO_CACHE)
  if(gap_on_path)
    file(REAL_PATH ${gap_on_path} gap_on_path)
    cmake_path(GET gap_on_path PARENT_PATH beside_gap)
    set(gap_candidates ${beside_gap} ${beside_gap}/../lib/gap ${beside_gap}/../lib64/gap)
  endif()
endif()
find_file(gap_sysinfo sysinfo.gap PATHS ${gap_candidates} NO_DEFAULT_PATH NO_CACHE)
if(NOT gap_sysinfo)
  message(FATAL_ERROR "GAP's sysinfo.gap was not found (looked in: ${gap_candidates}). "
                      "Install GAP 4.12 or later with its headers, and set GAPROOT to the directory of that file.")
endif()
file(REAL_PATH ${gap_sysinfo} gap_sysinfo)
cmake_path(GET gap_sysinfo PARENT_PATH GAP_DIRECTORY)
get_filename_component(GAP_PREFIX ${GAP_DIRECTORY}/../.. ABSOLUTE)

# Of sysinfo.gap's settings for compilers, only the preprocessor flags are usable in every distribution of GAP.
foreach(setting GAParch GAP_CPPFLAGS GAP_KERNEL_MAJOR_VERSION)
  execute_process(COMMAND sh -c ". \"$0\"; printf %s \"$${setting}\"" ${gap_sysinfo}
                  OUTPUT_VARIABLE ${setting} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
# GAP's headers shadow some of the system's and raise warnings, so they come last, as system headers.
separate_arguments(GAP_CPPFLAGS UNIX_COMMAND "${GAP_CPPFLAGS}")
list(TRANSFORM GAP_CPPFLAGS REPLACE "^-I" "-idirafter")

find_program(gap_program gap PATHS ${GAP_DIRECTORY} ${GAP_PREFIX}/bin NO_DEFAULT_PATH NO_CACHE REQUIRED)
find_library(libgap gap NO_DEFAULT_PATH NO_CACHE
  PATHS ${GAP_DIRECTORY} ${GAP_DIRECTORY}/.libs
        ${GAP_PREFIX}/lib/${CMAKE_LIBRARY_ARCHITECTURE} ${GAP_PREFIX}/lib ${GAP_PREFIX}/lib64)
if(NOT libgap)
  message(FATAL_ERROR "The GAP in ${GAP_DIRECTORY} has no libgap. Install it, or run `make libgap` in GAP's sources.")
endif()
set(GAP_PROGRAM ${gap_program})
set(GAP_LIBRARY ${libgap})
