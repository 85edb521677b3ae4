# Includes run one way: a folder uses only those above it.
add_subdirectory(game)
add_subdirectory(json)
add_subdirectory(formats)
add_subdirectory(groups)
add_subdirectory(solve)
add_subdirectory(exists)
add_subdirectory(cli)
add_subdirectory(kernel)
