Perform(AVOIDANCE_GROUPS.files, file -> ReadPackage("Avoidance", Concatenation("gap/groups/", file)));
ReadPackage("Avoidance", "gap/core.gi");
ReadPackage("Avoidance", "gap/games.gi");
ReadPackage("Avoidance", "gap/formats.gi");
ReadPackage("Avoidance", "gap/groups.gi");
ReadPackage("Avoidance", "gap/classify.gi");
ReadPackage("Avoidance", "gap/search.gi");
