# The groups that a search for first-player wins works with, as src/exists/candidates.hpp reads them.

# A normaliser helps only where a group is small enough to have many families, and no theorem settles it.
AVOIDANCE_GROUPS.AddSearchNormaliser := function(data)
  local n;
  n := data.degree;
  if data.involution = fail and n <= 64 and Int(data.order) <= 2000 then
    data.normaliser := AVOIDANCE_GROUPS.GroupData(
        Normalizer(SymmetricGroup(n), AVOIDANCE_GROUPS.GroupFromData(data)), n);
  fi;
  return data;
end;

# The transitive maximal subgroups of the groups in <groups>, which lists a whole degree. Large groups are left out, as
# they are settled sooner than their subgroups are found, and so are those that an involution settles.
AVOIDANCE_GROUPS.SearchInclusions := function(n, groups)
  local inclusions, data, M, below, by;
  inclusions := [];
  for data in Filtered(groups, data -> n <= 30 and data.involution = fail and not data.minimal
                                       and Int(data.order) <= 2000) do
    for M in AVOIDANCE_GROUPS.MaximalsData(n, [data.number])[1] do
      Add(inclusions, rec(subgroup := M.number, overgroup := data.number, by := M.by));
    od;
  od;
  return inclusions;
end;

# With <scope> "minimal": the minimal groups, and, unless they are too many to list, the others in which a win is
# possible. With "all": every group. With "ordered": every group, and inclusions between them.
AVOIDANCE_GROUPS.CandidateData := function(n, scope)
  local groups, inclusions;
  if scope = "minimal" then
    groups := AVOIDANCE_GROUPS.MinimalData(n, false);
    if ForAny(groups, data -> data.involution = fail) and AVOIDANCE_GROUPS.Count(n) <= 3000 then
      groups := Filtered(AVOIDANCE_GROUPS.AllData(n), data -> data.minimal or data.involution = fail);
    fi;
  else
    groups := AVOIDANCE_GROUPS.AllData(n);
  fi;
  inclusions := [];
  if scope = "ordered" then
    inclusions := AVOIDANCE_GROUPS.SearchInclusions(n, groups);
  fi;
  return rec(groups := List(groups, AVOIDANCE_GROUPS.AddSearchNormaliser), inclusions := inclusions);
end;
