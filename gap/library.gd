#! @Chapter The library of transitive games
#! @Section Names

#! @Arguments game
#! @Returns a string, or <K>fail</K>
#! @Description
#! The canonical name of a transitive game, which <Ref Func="NamedAvoidanceGame"/> and the command accept. It gives the
#! automorphism group as a group of the library, and then base lines. Two games have the same name exactly if they are
#! isomorphic. The result is <K>fail</K> if the game is not transitive, or the library of groups lacks its degree.
#! @BeginExampleSession
#! gap> GameName(SixPointGame());
#! "6T12:1,2,3"
#! gap> IsIsomorphicGame(NamedAvoidanceGame("6T12:1,2,3"), SixPointGame());
#! true
#! @EndExampleSession
DeclareAttribute("GameName", IsAvoidanceGame);

#! @Arguments G[, n]
#! @Returns a string, or <K>fail</K>
#! @Description
#! The usual name of a transitive group, or of the group with a label such as <C>"9T26"</C>. The cyclic, dihedral and
#! primitive groups have one, and so do the wreath products of symmetric groups.
#! @BeginExampleSession
#! gap> UsualGroupName("9T26");
#! "AGL(2,3)"
#! @EndExampleSession
DeclareGlobalFunction("UsualGroupName");

#! @Section Properties to select by

#! @Arguments game
#! @Returns a set of integers
#! @Description
#! The sizes of the minimal lines.
DeclareAttribute("GameLineSizes", IsAvoidanceGame);

#! @Arguments game
#! @Description
#! Whether the game has the "maker" form of Johnson, Leader and Walters: its lines have one size <M>k</M>, any two of the
#! other sets of that size meet, and the first player wins. He does so by making one of those sets in <M>k</M> moves.
#! @BeginExampleSession
#! gap> IsMakerFormGame(PrimeGame(11));
#! true
#! @EndExampleSession
DeclareProperty("IsMakerFormGame", IsAvoidanceGame);

#! @Section Selecting games
#! The arguments are pairs of a function and a value, as for <C>AllTransitiveGroups</C>. A game is selected if the
#! function gives that value, or one in that list, or a result for which that value, if it is a function, gives
#! <K>true</K>. The value <K>true</K> may be left out. A last argument may be a record with the limits and
#! <C>force</C>.
#!
#! Any function may be used, and filters the games. These also narrow the enumeration.
#! * <C>GameNrPoints</C>, which is needed unless a group implies it.
#! * <C>GameLineSizes</C>: every line has one of the given sizes.
#! * <C>AutomorphismGroup</C>: the full group is conjugate to a given group, or has a given label such as <C>"9T26"</C>.
#! * <C>GameOutcome</C>. The first-player wins on up to 10 points are stored, and come at once.
#! * <C>IsPrimitiveGame</C>, and <C>IsIsbellFamily</C>, for which the families are built directly.

#! @Arguments function, value, ...
#! @Returns a list of games
#! @Description
#! One game from each class of transitive games that is selected. The game with no lines is left out.
#! @BeginExampleSession
#! gap> List(AllTransitiveAvoidanceGames(GameNrPoints, 7, IsIsbellFamily), GameName);
#! [ "7T5:1,2,4", "7T7:1,2,3,4" ]
#! @EndExampleSession
DeclareGlobalFunction("AllTransitiveAvoidanceGames");

#! @Arguments function, value, ...
#! @Returns a game, or <K>fail</K>
#! @Description
#! The first of those games. The enumeration stops there, so no degree is refused as too much work.
#! @BeginExampleSession
#! gap> OneTransitiveAvoidanceGame(GameNrPoints, [1 .. 10], GameOutcome, "first");
#! <avoidance game with 6 points and 10 lines>
#! @EndExampleSession
DeclareGlobalFunction("OneTransitiveAvoidanceGame");

#! @Arguments function, value, ...
#! @Returns an integer
#! @Description
#! The number of those games. They are not kept, and where a classification can count them, not listed either.
#! @BeginExampleSession
#! gap> NrTransitiveAvoidanceGames(GameNrPoints, 10, GameOutcome, "first",
#! >                               IsPrimitiveGame, true);
#! 124
#! @EndExampleSession
DeclareGlobalFunction("NrTransitiveAvoidanceGames");

#! @Arguments [source, ]nOrG[, sizes]
#! @Returns a game
#! @Description
#! A random game that a transitive group preserves. Given a degree <M>n</M>, the group is uniform among the minimal
#! transitive groups, or is cyclic if the library lacks the degree. The number of base lines is uniform from 1 to 3. The
#! size of each is uniform in the list <A>sizes</A>, and its points are uniform. By default the sizes are those from 3 to
#! the larger of 3 and <M>n/2</M>, but at most <M>n</M>. The result has the minimal lines among all their images.
#! So the distribution is far from uniform on classes, most of which have many orbits of lines.
#! @BeginExampleSession
#! gap> GameLineSizes(RandomTransitiveAvoidanceGame(15, [4]));
#! [ 4 ]
#! @EndExampleSession
DeclareGlobalFunction("RandomTransitiveAvoidanceGame");
