# One GAP session for all files, since starting GAP costs more than most of them.
add_test(NAME gap COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run)
set_tests_properties(gap PROPERTIES ENVIRONMENT "GAP=${GAP_PROGRAM}" LABELS gap)
