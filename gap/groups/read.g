# The group theory, in pure GAP. Both the package and the command read these files, in this order, and then set the
# component <stored> to the folder of that name.
BindGlobal("AVOIDANCE_GROUPS",
           rec(files := ["involution.g", "library.g", "names.g", "lattice.g", "data.g"]));

AVOIDANCE_GROUPS.SendErrorsTo := function(stream)
  MakeReadWriteGlobal("ERROR_OUTPUT");
  ERROR_OUTPUT := stream;
  MakeReadOnlyGlobal("ERROR_OUTPUT");
end;
