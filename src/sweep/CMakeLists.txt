avoidance_library(sweep PUBLIC game)
# g++ takes the sources of a unity build for headers, where a member of a file-local type would be a fault.
target_compile_options(sweep PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
