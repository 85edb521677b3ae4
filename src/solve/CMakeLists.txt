avoidance_library(solve
  SOURCES
    analysis.cpp
    bounds.cpp
    describe.cpp
    images.cpp
    moves.cpp
    position.cpp
    search.cpp
    side.cpp
    solve.cpp
    solver.cpp
    table.cpp
    worker.cpp
  PUBLIC json)
# The search counts bits at every step. Every x86-64 processor made since 2010 has the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(solve PRIVATE -mpopcnt)
endif()
