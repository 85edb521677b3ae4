#! @Chapter Groups
#! @Section Transitive groups
#! These functions use the package TransGrp. For a degree that it lacks, such as 32, they raise an error.
#! Throughout the package, a degree that follows or precedes a group may be left out, and is then the largest point that
#! the group moves. The group of a classification or a search may also be a name that the command takes, such as
#! <C>"12T31"</C>.

#! @Arguments n
#! @Returns a list of permutation groups
#! @Description
#! The transitive groups of degree <A>n</A> with no transitive proper subgroup, up to conjugacy. Every transitive game
#! is invariant under a conjugate of one of them.
#! @BeginExampleSession
#! gap> List(MinimalTransitiveGroupsOfDegree(6),
#! >         G -> TransitiveGroupLabel(G, 6));
#! [ "6T1", "6T2", "6T4", "6T10" ]
#! @EndExampleSession
DeclareGlobalFunction("MinimalTransitiveGroupsOfDegree");

#! @Arguments n
#! @Returns an iterator
#! @Description
#! An iterator over the same groups.
DeclareGlobalFunction("IteratorOfMinimalTransitiveGroups");

#! @Arguments G[, n]
#! @Returns a string, or <K>fail</K>
#! @Description
#! The name nTk of <A>G</A>; <K>fail</K> if <A>G</A> is not transitive on <A>n</A> points or <A>n</A> is above 30,
#! where the library identifies no groups.
DeclareGlobalFunction("TransitiveGroupLabel");

#! @Arguments m
#! @Returns a permutation group
#! @Description
#! The symmetric group on <A>m</A> vertices, acting on the edges of the complete graph in lexicographic order.
DeclareGlobalFunction("SymmetricGroupOnEdges");

#! @Arguments G[, n]
#! @Returns a permutation, or <K>fail</K>
#! @Description
#! An element of order 2 in <A>G</A> that moves all of the points 1, ..., <A>n</A>; <K>fail</K> proves that there is
#! none. The elements of <A>G</A> are not listed, so it may be huge.
#! @BeginExampleSession
#! gap> FixedPointFreeInvolution(TransitiveGroup(6, 4), 6);
#! fail
#! gap> NrMovedPoints(FixedPointFreeInvolution(SymmetricGroup(40), 40));
#! 40
#! @EndExampleSession
DeclareGlobalFunction("FixedPointFreeInvolution");
