# A project of someone else's, which uses the installed libraries.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)
find_package(Avoidance 1.0 REQUIRED)

add_executable(symmetry symmetry.cpp)
target_link_libraries(symmetry PRIVATE Avoidance::orbits)

add_executable(outcome outcome.cpp)
target_link_libraries(outcome PRIVATE Avoidance::solve)
