gap> START_TEST("paper.tst");

# Constructors
gap> ForAll(List(AvoidanceGameNames(), entry -> NamedAvoidanceGame(entry.example)),
>           game -> GameConstruction(game) = fail or IsTransitive(AutomorphismGroup(game), [1 .. GameNrPoints(game)]));
true
gap> List([MajorityGame(3, 3), EvenGame(12), PrimeGame(11), TorusGame(4, 2), RamseyGame(7, 3), SimGame(),
>          TriplesGame(18), IsbellGame(10), ConstructedFirstPlayerWin(27)], game -> Length(GameLines(game)));
[ 99, 224, 352, 24, 35, 20, 30, 126, 36 ]
gap> SimLikeGame(6, [[[1, 2], [2, 3], [3, 1]]]) = SimGame() and SimLikeGame(6, ["K3", "K4"]) = SimGame();
true
gap> DisjointUnionGame(3, SixPointGame()) = TriplesGame(18);
true
gap> GameLines(LiftedGame(3, AvoidanceGame(4, [[1, 2]])));
[ [ 1, 2, 3 ], [ 1, 2, 4 ] ]
gap> GameLines(ProductGame(AvoidanceGame(2, [[1, 2]]), AvoidanceGame(2, [[2]])));
[ [ 1, 3 ], [ 2 ], [ 4 ] ]
gap> GameLines(MajorityGame(5, 7));
Error, majority:5,7 has 834,101,800 lines, and at most 10,000,000 can be listed
gap> EvenGame(8);
Error, even:8 needs an even number of points that is not a power of 2
gap> TorusGame(3, "2");
Error, each argument must be an integer from 1 to 4096, not "2"
gap> SimLikeGame(6, [[1, 2]]);
Error, a graph must be a string or a non-empty list of edges, not [ 1, 2 ]
gap> LiftedGame(2, SimGame());
Error, lift:2,ramsey:6,3 needs a line size from 3 to 15, not 2

# Isbell families
gap> Filtered([2, 4 .. 14], n -> IsbellFamily(n) <> fail);
[ 6, 10, 14 ]
gap> IsbellFamily(3);
[ [ 1, 2 ], [ 1, 3 ], [ 2, 3 ] ]
gap> IsbellFamily(CyclicGroup(IsPermGroup, 6), 6);
fail
gap> IsIsomorphicGame(IsbellGame(6, IsbellFamily(PSL(2, 5), 6)), SixPointGame());
true
gap> IsIsbellFamily(10, GameLines(EvenGame(10)));
false
gap> IsbellGame(4, [[1, 2]]);
Error, the sets do not generate an Isbell family
gap> IsbellFamily(Group((1, 2)), 4);
Error, the 1st argument <G> must be transitive, not Group( [ (1,2) ] )

# Facts, compared with GAP's own group theory
gap> Agrees := function(game)
>   local G, n, lines, flags;
>   G := AutomorphismGroup(game);  n := GameNrPoints(game);  lines := GameLines(game);
>   flags := Concatenation(List(lines, line -> List(line, x -> [line, [x]])));
>   return IsPrimitiveGame(game) = IsPrimitive(G, [1 .. n])
>     and IsLineTransitiveGame(game) = IsTransitive(G, lines, OnSets)
>     and IsFlagTransitiveGame(game) = IsTransitive(G, flags, OnTuplesSets)
>     and (GameInfo(game).fixedPointFreeInvolution = fail) = (FixedPointFreeInvolution(G, n) = fail);
> end;;
gap> ForAll(["sim", "even:12", "torus:4,2", "torus:6,2", "torus:3,3", "triples:18", "ramsey:4,3", "prime:11"],
>           name -> Agrees(NamedAvoidanceGame(name)));
true
gap> info := GameInfo(AvoidanceGame(4, [[1, 2], [2, 3, 4]]));;
gap> [info.linesBySize, info.automorphisms, info.group, info.pointOrbits, info.drawPossible];
[ [ [ 2, 1 ], [ 3, 1 ] ], 2, fail, 3, true ]
gap> star := AvoidanceGame(4, [[1, 2], [1, 3], [1, 4]]);;
gap> GameDrawnBoard(star);  GameDrawnBoard(star, rec(rules := "plus")) in [[1], [2, 3, 4]];
fail
true
gap> GameDrawnBoard(RamseyGame(18, 4), rec(time := 1 / 10));
Error, time limit reached
gap> List(GameTheorems(SimGame(), rec(rules := "plus")), theorem -> theorem.name);
[ "plus-strategy-stealing", "no-draw" ]
gap> theorems := GameTheorems(TorusGame(4, 1));;  [theorems[1].line, NrMovedPoints(theorems[2].involution)];
[ [ 1, 3 ], 4 ]

# Strategies
gap> game := EvenGame(10) ^ (1, 4, 7)(2, 9);;  even := GameStrategies(game)[1];;
gap> GameStrategyRefutation(game, even);  GameStrategyRefutation(game, even.move);
fail
fail
gap> GameStrategyRefutation(game, even.move, rec(plays := 5, seed := 2));
fail
gap> GameStrategyRefutation(EvenGame(10), even) <> fail;
true
gap> square := AvoidanceGame(4, [[1, 2], [3, 4]]);;  Copy := {mine, theirs} -> 5 - Last(theirs);;
gap> GameStrategyRefutation(square, Copy, rec(player := "second", goal := "draw", positional := true));
fail
gap> GameStrategyRefutation(square, Copy, rec(player := "second"));
rec( moves := [ 1, 4, 3, 2 ], reason := "the game is drawn" )
gap> GameStrategyRefutation(square, Copy, rec(player := "second", plays := 1)).reason;
"the game is drawn"
gap> GameStrategyRefutation(square, {mine, theirs} -> 1);
rec( moves := [ 1, 2 ], reason := "the strategy's next move is not a free point" )
gap> GameStrategyRefutation(square, {mine, theirs} -> Minimum(Difference([1 .. 4], Union(mine, theirs))), rec(goal := "draw"));
rec( moves := [ 1, 3, 2 ], reason := "the strategy completes a line" )
gap> GameStrategies(square)[1].move([], [1]) in [2 .. 4];
true
gap> GameStrategies(SixPointGame())[1].move([2], [3]);
Error, move 1 does not follow the even strategy
gap> GameStrategyRefutation(square, even);
Error, the strategy is for a board of another size
gap> GameStrategyRefutation(square, 3);
Error, the 2nd argument <strategy> must be a function, or an unchanged record from GameStrategies, not 3

# Playing
gap> PlayAvoidanceGame(AvoidanceGame(2, [[1], [2]]), rec(input := InputTextString("2\nquit\n1\n")));
You move first, against perfect play, on 2 points with 2 lines.
The first to own a line loses. Type a point, or hint, undo, help or quit.
  yours:           none
  the computer's:  none
  free:            1 2
  would lose now:  1 2
  yours:           2
  the computer's:  none
You own the line {2}. You lose.
[ [ 2 ] ]

#
gap> STOP_TEST("paper.tst");
