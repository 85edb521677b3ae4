# The search for gadgets. It is no part of the product, and is built only when it is asked for by name.
file(GLOB sources CONFIGURE_DEPENDS gadgets/*.cpp)
add_executable(find_gadget EXCLUDE_FROM_ALL ${sources})
target_link_libraries(find_gadget PRIVATE constructions CLI11::CLI11)
