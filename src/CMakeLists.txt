# Includes run one way: a folder uses only those before it.
foreach(folder
    verify base
    game json groups
    boards paper formats sweep solve info
<<<<<<< HEAD
    families library
    classify exists certify play
=======
    families
    classify exists certify play lean
>>>>>>> 62b29d3 (Write a certificate's claim as a theorem of Lean)
    results
    report
    app
    cli kernel)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
