# Groups as users type and read them. doc/command.md lists the forms.

AVOIDANCE_GROUPS.forms := Concatenation("give generators such as (1,2,3)(4,5),(1,2), a name such as 12T31, M11, C7, ",
                                        "PSL(2,7) or AGL(1,13), or a GAP expression for a permutation group");

AVOIDANCE_GROUPS.IsNumeral := word -> not IsEmpty(word) and ForAll(word, IsDigitChar);

# Generators with commas or semicolons between them, perhaps within [ ] or < >. Each is a product of disjoint cycles, or
# a list of images.
AVOIDANCE_GROUPS.FromGenerators := function(text)
  local Points, FromCycles, FromImages, lists;
  Points := function(piece)
    local points;
    points := List(SplitString(piece, "", "()[]<>,; "), Int);
    if ForAny(points, point -> point = 0 or point > 4096) then
      ErrorNoReturn("the points of a permutation must be from 1 to 4096");
    fi;
    return points;
  end;
  FromCycles := function(piece)
    local cycles;
    cycles := List(SplitString(piece, "", ")"), Points);
    if ForAny(cycles, cycle -> Length(cycle) = 1) then
      ErrorNoReturn("a cycle needs two or more points, with commas between them");
    elif not IsDuplicateFree(Concatenation(cycles)) then
      ErrorNoReturn("the cycles of one generator must be disjoint: put commas between generators");
    fi;
    return Product(Filtered(cycles, cycle -> cycle <> []),
                   cycle -> MappingPermListList(cycle, Concatenation(cycle{[2 .. Length(cycle)]}, [cycle[1]])), ());
  end;
  FromImages := function(images)
    if PermList(images) = fail then
      ErrorNoReturn(String(images), " is not the list of a permutation's images; ", AVOIDANCE_GROUPS.forms);
    fi;
    return PermList(images);
  end;
  if not '(' in text then
    lists := Filtered(List(SplitString(text, "", "]"), Points), list -> list <> []);
    return Group(List(lists, FromImages), ());
  fi;
  text := ReplacedString(ReplacedString(NormalizedWhitespace(text), ") ", ")"), "),", ");");
  return Group(List(SplitString(text, "", ";"), FromCycles), ());
end;

# The maps x -> xA + b of GF(q)^d, for A in <linear>, and with <semilinear> the field's automorphisms too. The point
# 1 + i is the vector whose entries are the digits of i in base q, and for a prime q a digit is that residue.
AVOIDANCE_GROUPS.Affine := function(linear, semilinear, d, q)
  local field, digits, vectors, maps;
  field := GF(q);
  digits := AsSSortedList(field);
  if IsPrimeInt(q) then
    digits := [0 .. q - 1] * One(field);
  fi;
  vectors := Cartesian(ListWithIdenticalEntries(d, digits));
  maps := Concatenation(List(GeneratorsOfGroup(linear(d, q)), A -> (x -> x * A)),
                        ListX(IdentityMat(d, field), Basis(field), {unit, scalar} -> (x -> x + scalar * unit)));
  if semilinear then
    Add(maps, x -> List(x, entry -> entry ^ Characteristic(field)));
  fi;
  return Group(List(maps, map -> PermListList(vectors, List(vectors, map))));
end;

# By name in lower case. A function of two numbers takes a dimension and the order of a field.
AVOIDANCE_GROUPS.named := rec(
    s := n -> SymmetricGroup(n),
    a := n -> AlternatingGroup(n),
    c := n -> Group(PermList(Concatenation([2 .. n], [1]))),
    m := n -> MathieuGroup(n),
    d := function(n)
      ErrorNoReturn("books differ on this name: type DihedralGroup(", 2 * n, ") for the symmetries of ", n, " points");
    end,
    dihedralgroup := order -> DihedralGroup(IsPermGroup, order),
    psl := {d, q} -> PSL(d, q),
    pgl := {d, q} -> PGL(d, q),
    psigmal := {d, q} -> PSigmaL(d, q),
    pgammal := {d, q} -> PGammaL(d, q),
    asl := {d, q} -> AVOIDANCE_GROUPS.Affine(SL, false, d, q),
    agl := {d, q} -> AVOIDANCE_GROUPS.Affine(GL, false, d, q),
    asigmal := {d, q} -> AVOIDANCE_GROUPS.Affine(SL, true, d, q),
    agammal := {d, q} -> AVOIDANCE_GROUPS.Affine(GL, true, d, q));
AVOIDANCE_GROUPS.synonyms := rec(sym := "s", alt := "a", z := "c", cyclicgroup := "c", dih := "d", l := "psl");

# A name with its numbers, as in M11, S_5, L2(11) or AGL(1,13); fail for any other text.
AVOIDANCE_GROUPS.FromName := function(text)
  local first, name, numbers;
  text := LowercaseString(ReplacedString(ReplacedString(text, "\316\223", "gamma"), "\316\243", "sigma"));
  first := PositionProperty(text, character -> not IsAlphaChar(character));
  if first = fail or first = 1 then
    return fail;
  fi;
  name := text{[1 .. first - 1]};
  numbers := SplitString(text{[first .. Length(text)]}, "", "_{}(), ");
  if IsBound(AVOIDANCE_GROUPS.synonyms.(name)) then
    name := AVOIDANCE_GROUPS.synonyms.(name);
  fi;
  if not IsBound(AVOIDANCE_GROUPS.named.(name)) or not ForAll(numbers, AVOIDANCE_GROUPS.IsNumeral)
     or Length(numbers) <> NumberArgumentsFunction(AVOIDANCE_GROUPS.named.(name)) then
    return fail;
  fi;
  numbers := List(numbers, Int);
  if ForAny(numbers, number -> number = 0 or number > 8192) then
    ErrorNoReturn("the numbers in the name of a group must be from 1 to 8192");
  elif Length(numbers) = 2 and (numbers[2] = 1 or not IsPrimePowerInt(numbers[2])) then
    ErrorNoReturn("there is no field of order ", numbers[2]);
  elif Length(numbers) = 2 and numbers[2] ^ (numbers[1] - Number([name], word -> word[1] = 'p')) > 4096 then
    ErrorNoReturn("the group acts on more than 4096 points");
  fi;
  return CallFuncList(AVOIDANCE_GROUPS.named.(name), numbers);
end;

AVOIDANCE_GROUPS.FromExpression := function(text)
  local word, G;
  word := First(SplitString(text, "", " ()[]{},.:;^*+-/"), ReturnTrue);
  if word = fail or not IsBoundGlobal(word) and not word in GAPInfo.Keywords then
    ErrorNoReturn("it is not a known name: ", AVOIDANCE_GROUPS.forms);
  fi;
  G := EvalString(text);
  if IsGroup(G) and not IsPermGroup(G) then
    ErrorNoReturn("'", text, "' is not a permutation group: choose its action, as in Image(IsomorphismPermGroup(G))");
  elif not IsPermGroup(G) then
    ErrorNoReturn("'", text, "' is not a permutation group: ", AVOIDANCE_GROUPS.forms);
  fi;
  return G;
end;

# A record with the group and its degree. A <degree> of 0 is not given.
AVOIDANCE_GROUPS.Parse := function(text, degree)
  local parts, G, own;
  own := 0;
  parts := SplitString(text, "Tt");
  if Length(parts) = 2 and ForAll(parts, AVOIDANCE_GROUPS.IsNumeral) then
    own := Int(parts[1]);
    G := AVOIDANCE_GROUPS.Transitive(own, Int(parts[2]));
  elif StartsWith(text, "edges:") then
    parts := text{[7 .. Length(text)]};
    if not AVOIDANCE_GROUPS.IsNumeral(parts) or not Int(parts) in [2 .. 91] then
      ErrorNoReturn("edges:M needs a number M of vertices from 2 to 91, not '", parts, "'");
    fi;
    own := Binomial(Int(parts), 2);
    G := AVOIDANCE_GROUPS.OnEdges(Int(parts));
  elif ForAny("([", bracket -> bracket in text) and IsSubset("0123456789()[]<>,; ", text) then
    G := AVOIDANCE_GROUPS.FromGenerators(text);
  else
    G := AVOIDANCE_GROUPS.FromName(text);
    if G = fail then
      G := AVOIDANCE_GROUPS.FromExpression(text);
    fi;
  fi;
  own := Maximum(own, LargestMovedPoint(G));
  if degree = 0 and own = 0 then
    ErrorNoReturn("the group ", text, " moves no point, so its degree must be given");
  elif degree <> 0 and degree < own then
    ErrorNoReturn("the group ", text, " acts on ", own, " points, but the board has ", degree);
  fi;
  return rec(group := G, degree := Maximum(degree, own));
end;

# The name that books give a transitive group on <n> points, or "". PrimGrp supplies those of the primitive groups.
AVOIDANCE_GROUPS.UsualName := function(G, n)
  local name, letter, a;
  if n = 1 then
    return "";
  elif Size(G) = n and IsCyclic(G) then
    return Concatenation("C", String(n));
  elif Size(G) = 2 * n and n > 3 and IsDihedralGroup(G) then
    return Concatenation("D(2*", String(n), ")");
  elif IsPrimitive(G, [1 .. n]) then
    name := Last(SplitString(Name(PrimitiveGroup(n, PrimitiveIdentification(G))), "="));
    name := ReplacedString(name, ", ", ",");
    for letter in "ACMS" do
      for a in [2 .. n] do
        name := ReplacedString(name, Concatenation([letter], "(", String(a), ")"), Concatenation([letter], String(a)));
      od;
    od;
    if StartsWith(name, "L(") then
      return Concatenation("PS", name);
    fi;
    return name;
  fi;
  for a in Set(AllBlocks(G), Length) do
    if Size(G) = Factorial(a) ^ (n / a) * Factorial(n / a) then
      return Concatenation("S", String(a), " wr S", String(n / a));
    fi;
  od;
  return "";
end;

AVOIDANCE_GROUPS.UsualNames := {n, numbers} -> List(numbers,
  k -> CopyToStringRep(AVOIDANCE_GROUPS.UsualName(AVOIDANCE_GROUPS.Transitive(n, k), n)));
