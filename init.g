if not LoadKernelExtension("avoidance") then
  Error("the kernel extension of Avoidance cannot be loaded");
fi;

ReadPackage("Avoidance", "gap/groups/read.g");
ReadPackage("Avoidance", "gap/core.gd");
ReadPackage("Avoidance", "gap/games.gd");
ReadPackage("Avoidance", "gap/formats.gd");
ReadPackage("Avoidance", "gap/groups.gd");
ReadPackage("Avoidance", "gap/solve.gd");
ReadPackage("Avoidance", "gap/constructions.gd");
ReadPackage("Avoidance", "gap/facts.gd");
ReadPackage("Avoidance", "gap/strategies.gd");
ReadPackage("Avoidance", "gap/classify.gd");
ReadPackage("Avoidance", "gap/library.gd");
ReadPackage("Avoidance", "gap/search.gd");
ReadPackage("Avoidance", "gap/certificates.gd");
ReadPackage("Avoidance", "gap/reports.gd");
ReadPackage("Avoidance", "gap/atlas.gd");
