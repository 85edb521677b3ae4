avoidance_library(formats
  SOURCES
    board.cpp
    draft.cpp
    games_in_values.cpp
    graph6.cpp
    group_notation.cpp
    headers.cpp
    input_format.cpp
    lists.cpp
    matrix.cpp
    meaning.cpp
    notation.cpp
    packed.cpp
    pg.cpp
    read.cpp
    rows.cpp
    shapes.cpp
    source.cpp
    statements.cpp
    table.cpp
    titles.cpp
    value.cpp
    words.cpp
    write.cpp
  PUBLIC game
  PRIVATE json)
