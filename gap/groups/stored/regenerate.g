# Writes N.g for each of <degrees>, in the current folder. Row k is that of nTk, as lattice.g reads it.

# The whole lattice where the groups are few. Elsewhere, what a classification or a search starts from.
StoredFacts := function(n, k)
  local G;
  Reset(GlobalMersenneTwister, 1);
  Reset(GlobalRandomSource, 1);
  G := AVOIDANCE_GROUPS.Transitive(n, k);
  if n <= 15 or IsPrimeInt(n) or k in AVOIDANCE_GROUPS.MinimalNumbers(n)
     or (Size(G) <= 2000 and AVOIDANCE_GROUPS.FreeInvolution(G, n) = fail) then
    return [AVOIDANCE_GROUPS.ComputeNormaliser(n, k), AVOIDANCE_GROUPS.ComputeMaximals(n, k)];
  fi;
  return fail;
end;

WriteStored := function(n)
  local text, k, facts, row;
  text := "# Written by `regenerate`.\nlocal r;\nr:=[];\n";
  for k in [1 .. AVOIDANCE_GROUPS.Count(n)] do
    facts := StoredFacts(n, k);
    if facts <> fail then
      row := String(Concatenation([AVOIDANCE_GROUPS.Stamp(n, k, facts)], facts));
      RemoveCharacters(row, " \n");
      text := Concatenation(text, "r[", String(k), "]:=", row, ";\n");
    fi;
  od;
  FileString(Concatenation(String(n), ".g"), Concatenation(text, "return r;\n"));
end;
