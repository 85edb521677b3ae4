# Includes run one way: a folder uses only those before it.
foreach(folder
    verify base
    game json groups
    boards paper formats sweep solve structure info
    families library
    classify exists certify play lean
    explain results
    report
    app
    cli kernel)
  add_subdirectory(${folder})
endforeach()
