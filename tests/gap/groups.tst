gap> START_TEST("groups.tst");

# The exact search for an involution, without its random start, against the conjugacy classes.
gap> ByClasses := {G, n} -> ForAny(List(ConjugacyClasses(G), Representative), g -> Order(g) = 2 and NrMovedPoints(g) = n);;
gap> Agrees := function(G, n)
>   local found;
>   found := AVOIDANCE_GROUPS.FreeInvolutionInCoset(G, (), [1 .. n]);
>   return ByClasses(G, n) = (found <> []) and ForAll(found, g -> g in G and Order(g) = 2 and NrMovedPoints(g) = n)
>          and ByClasses(G, n) = (FixedPointFreeInvolution(G, n) <> fail);
> end;;
gap> ForAll([2, 4, 6, 10], n -> ForAll(AllTransitiveGroups(NrMovedPoints, n), G -> Agrees(G, n)));
true
gap> source := RandomSource(IsMersenneTwister, 1);;  P := SylowSubgroup(SymmetricGroup(12), 2);;
gap> ForAll([1 .. 100], i -> Agrees(Group(List([1 .. 2 + i mod 2], j -> Random(source, P))), 12));
true

# A huge group with none: an even number of transpositions cannot move 42 points.
gap> FixedPointFreeInvolution(AlternatingGroup(42), 42);
fail
gap> FixedPointFreeInvolution(Group((1, 2)), 4);  FixedPointFreeInvolution(Group(()), 2);
fail
fail
gap> TransitiveGroupLabel(PSL(2, 5), 6);  TransitiveGroupLabel(PSL(2, 5), 7);  TransitiveGroupLabel(Group(()), 1);
"6T12"
fail
"1T1"
gap> Length(MinimalTransitiveGroupsOfDegree(8));  Size(NextIterator(IteratorOfMinimalTransitiveGroups(7)));
6
7
gap> [Size(SymmetricGroupOnEdges(6)), NrMovedPoints(SymmetricGroupOnEdges(6))];
[ 720, 15 ]
gap> MinimalTransitiveGroupsOfDegree(48);
Error, the installed library of transitive groups (TransGrp) has no data for degree 48
gap> FixedPointFreeInvolution(3, 4);
Error, the 1st argument <G> must be a permutation group, not 3
gap> STOP_TEST("groups.tst");
