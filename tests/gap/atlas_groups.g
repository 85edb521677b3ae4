# The names of the groups of these degrees that do not preserve the atlas's witness for them.
MisplacedAtlasWitnesses := function(degrees)
  local wrong, n, entry, G;
  wrong := [];
  for n in degrees do
    for entry in AvoidanceAtlasEntries(rec(part := "groups", degree := n)) do
      if entry.verdict = "yes" then
        G := TransitiveGroup(n, Int(SplitString(entry.group, "T")[2]));
        if not IsSubgroup(entry.witness.group, G) or IsBound(entry.full_group) and entry.full_group.verdict = "yes"
           and AutomorphismGroup(entry.full_group.witness.game) <> G then
          Add(wrong, entry.group);
        fi;
      fi;
    od;
  od;
  return wrong;
end;
