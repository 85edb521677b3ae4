gap> START_TEST("library.tst");

# Narrowing gives what filtering gives.
gap> all := TransitiveAvoidanceGames(6);;
gap> Agrees := function(test, arguments...)
>   local names;
>   arguments := Concatenation([GameNrPoints, 6], arguments);
>   names := SortedList(List(CallFuncList(AllTransitiveAvoidanceGames, arguments), GameName));
>   return names = SortedList(List(Filtered(all, test), GameName)) and not IsEmpty(names)
>          and CallFuncList(NrTransitiveAvoidanceGames, arguments) = Length(names);
> end;;
gap> Agrees(ReturnTrue);
true
gap> Agrees(IsPrimitiveGame, IsPrimitiveGame);
true
gap> Agrees(g -> IsLineTransitiveGame(g) and not IsPrimitiveGame(g), IsLineTransitiveGame, IsPrimitiveGame, false);
true
gap> Agrees(g -> GameOutcome(g) <> "second", GameOutcome, ["first", "draw"]);
true
gap> Agrees(g -> IsSubset([3, 4], GameLineSizes(g)), GameLineSizes, [3, 4]);
true
gap> Agrees(g -> IsSubset([2, 4], GameLineSizes(g)), GameLineSizes, [4, 2]);
true
gap> Agrees(g -> Size(AutomorphismGroup(g)) in [48, 60], AutomorphismGroup, ["6T11", PSL(2, 5), "6T12"]);
true
gap> Agrees(g -> GameLength(g) in [3 .. 5], GameLength, [3 .. 5]);
true
gap> Agrees(g -> Length(GameLines(g)) > 9, GameLines, lines -> Length(lines) > 9);
true
gap> Agrees(IsIsbellFamily, IsIsbellFamily, true);
true
gap> List([6, 7, 9, 10], n -> NrTransitiveAvoidanceGames(GameNrPoints, n, IsIsbellFamily));
[ 1, 2, 24, 28 ]
gap> NrTransitiveAvoidanceGames(GameNrPoints, [1 .. 10], GameOutcome, "first");
1249
gap> List(AllTransitiveAvoidanceGames(AutomorphismGroup, "9T26", GameOutcome, "first"), GameName);
[ "9T26:1,2,3,7", "9T26:1,2,9" ]
gap> OneTransitiveAvoidanceGame(GameNrPoints, 7, GameOutcome, "first");
fail
gap> GameLineSizes(OneTransitiveAvoidanceGame(GameNrPoints, 13, GameLineSizes, 3, GameOutcome, "second"));
[ 3 ]

# A function may select in its turn, and its error is passed on.
gap> NrTransitiveAvoidanceGames(GameNrPoints, 4, g -> NrTransitiveAvoidanceGames(GameNrPoints, 3, ReturnTrue, true), 3);
6
gap> AllTransitiveAvoidanceGames(GameNrPoints, 4, function(game) Error("mine"); end, true);
Error, mine
gap> AllTransitiveAvoidanceGames(GameOutcome, "first");
Error, a selection needs GameNrPoints with a degree or a list of degrees, or AutomorphismGroup with a group
gap> AllTransitiveAvoidanceGames(GameNrPoints, 6, GameOutcome, "win");
Error, the value for GameOutcome must be "first", "draw", "second" or a list of these, not "win"

# Names
gap> GameName(NamedAvoidanceGame("9T1:1,2,3+1,2,5+1,3,7") ^ (1, 5, 2)(3, 9));
"9T1:1,2,3+1,2,5+1,3,7"
gap> GameName(AvoidanceGame(3, [[1, 2]]));
fail
gap> List(["6T1", "6T3", "6T6", "6T13", "7T5", "11T6"], UsualGroupName);
[ "C6", "D(2*6)", fail, "S3 wr S2", "PSL(3,2)", "M11" ]

# Random games
gap> ForAll([1, 2, 5, 12, 15, 32], n -> IsTransitiveGame(RandomTransitiveAvoidanceGame(n, [1 .. Minimum(n, 4)])));
true
gap> game := RandomTransitiveAvoidanceGame(RandomSource(IsMersenneTwister, 5), PSL(2, 7));;
gap> IsSubgroup(AutomorphismGroup(game), PSL(2, 7));
true
gap> game = RandomTransitiveAvoidanceGame(RandomSource(IsMersenneTwister, 5), PSL(2, 7));
true
gap> RandomTransitiveAvoidanceGame(5, [6]);
Error, the sizes must be a list of numbers from 1 to 5, not [ 6 ]

# A group implies its degree, and stands wherever its label does.
gap> ClassifyAvoidanceGames(11, rec(group := TransitiveGroup(11, 4))).wins[1].group;
"11T4"
gap> ClassifyAvoidanceGames(rec(group := "6T4")).classes = Length(InvariantAvoidanceGames(TransitiveGroup(6, 4)));
true
gap> FirstPlayerWinAnswer(rec(group := PSL(2, 5))).verdict;
"yes"
gap> Length(AllFirstPlayerWins("6T12")) = Length(AllFirstPlayerWins(TransitiveGroup(6, 12), 6));
true
gap> AvoidanceAtlasEntries(rec(group := PSL(2, 5)))[1].group;
"6T12"
gap> AvoidanceGameByOrbits(Group((1, 2, 3)), [[1, 2]]) = AvoidanceGame(3, Combinations([1 .. 3], 2));
true
gap> FirstPlayerWinAnswer(5);
rec( degree := 5, group := fail, method := "theorem", name := fail,
  openGroups := [  ],
  reason := "the second player can complete only lines of size 1 or 2, and such a line rules out a win",
  ruledOut := [  ], sizes := fail, verdict := "no", witness := fail, ... )

# The time covers the groups too, and GAP goes on afterwards.
gap> FirstPlayerWinAnswersByGroup(24, rec(time := 1 / 2));
Error, time limit reached
gap> ClassifyAvoidanceGames(5).classes;
7
gap> STOP_TEST("library.tst");
