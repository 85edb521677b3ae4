#! @Chapter Groups
#! @Section Transitive groups
#! These functions use the package TransGrp. For a degree that it lacks, such as 32, they raise an error.

#! @Description
#! The transitive groups of degree <A>n</A> with no transitive proper subgroup, up to conjugacy. Every transitive game
#! is invariant under a conjugate of one of them.
#! @Arguments n
#! @Returns a list of permutation groups
#! @BeginExampleSession
#! gap> List(MinimalTransitiveGroupsOfDegree(6), G -> TransitiveGroupLabel(G, 6));
#! [ "6T1", "6T2", "6T4", "6T10" ]
#! @EndExampleSession
DeclareGlobalFunction("MinimalTransitiveGroupsOfDegree");

#! @Description
#! An iterator over the same groups.
#! @Arguments n
#! @Returns an iterator
DeclareGlobalFunction("IteratorOfMinimalTransitiveGroups");

#! @Description
#! The name nTk of <A>G</A>; <K>fail</K> if <A>G</A> is not transitive on <A>n</A> points or <A>n</A> is above 30,
#! where the library identifies no groups.
#! @Arguments G, n
#! @Returns a string, or <K>fail</K>
DeclareGlobalFunction("TransitiveGroupLabel");

#! @Description
#! The symmetric group on <A>m</A> vertices, acting on the edges of the complete graph in lexicographic order.
#! @Arguments m
#! @Returns a permutation group
DeclareGlobalFunction("SymmetricGroupOnEdges");

#! @Description
#! An element of order 2 in <A>G</A> that moves all of the points 1, ..., <A>n</A>; <K>fail</K> proves that there is
#! none. The elements of <A>G</A> are not listed, so it may be huge.
#! @Arguments G, n
#! @Returns a permutation, or <K>fail</K>
#! @BeginExampleSession
#! gap> FixedPointFreeInvolution(TransitiveGroup(6, 4), 6);
#! fail
#! gap> NrMovedPoints(FixedPointFreeInvolution(SymmetricGroup(40), 40));
#! 40
#! @EndExampleSession
DeclareGlobalFunction("FixedPointFreeInvolution");
