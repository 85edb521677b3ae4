LoadPackage("Avoidance", false);
TestDirectory(DirectoriesPackageLibrary("Avoidance", "tests/gap"),
              rec(exitGAP := true, testOptions := rec(compareFunction := "uptowhitespace")));
FORCE_QUIT_GAP(1);
