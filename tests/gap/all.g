# The .tst files of this directory and, once the manual is built, its examples.
LoadPackage("Avoidance", false);
TestDirectory(Filtered([DirectoriesPackageLibrary("Avoidance", "tests/gap")[1],
                        Filename(DirectoriesPackageLibrary("Avoidance", ""), "doc/manual/book/examples.tst")],
                       path -> path <> fail),
              rec(exitGAP := true, testOptions := rec(compareFunction := "uptowhitespace")));
FORCE_QUIT_GAP(1);
