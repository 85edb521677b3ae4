#@local Facts, n, game
gap> START_TEST("edge_cases.tst");
gap> Facts := game -> [Length(GameLines(game)), Size(AutomorphismGroup(game)), IsTransitiveGame(game), GameOutcome(game)];;

# Points in no line, no points, no lines, one line
gap> Facts(AvoidanceGame(1, [[1]]));
[ 1, 1, true, "second" ]
gap> Facts(AvoidanceGame(2, [[1]]));
[ 1, 1, false, "first" ]
gap> Facts(AvoidanceGame(0, []));
[ 0, 1, true, "draw" ]
gap> Facts(AvoidanceGame(25, [])) = [0, Factorial(25), true, "draw"];
true
gap> Facts(AvoidanceGame(3, [[1 .. 3]]));
[ 1, 6, true, "draw" ]

# An empty line, holes, strings and huge integers
gap> AvoidanceGame(3, [[1, 2], []]);
Error, line 2 of the 2nd argument <lines> must be a non-empty list of points from 1 to 3, not [ ]
gap> AvoidanceGame(3, [[1,, 2]]);
Error, line 1 of the 2nd argument <lines> must be a non-empty list of points from 1 to 3, not [ 1,, 2 ]
gap> AvoidanceGame(3, [[1],, [2]]);
Error, the 2nd argument <lines> must be a list of lines without holes, not [ [ 1 ],, [ 2 ] ]
gap> AvoidanceGame(3, ["12"]);
Error, line 1 of the 2nd argument <lines> must be a non-empty list of points from 1 to 3, not "12"
gap> AvoidanceGame(3, [[1, 2 ^ 64 + 2]]);
Error, line 1 of the 2nd argument <lines> must be a non-empty list of points from 1 to 3, not [ 1, 18446744073709551618 ]
gap> AvoidanceGame(2 ^ 64 + 3, [[1]]);
Error, the 1st argument <n> must be an integer from 0 to 4096, not 18446744073709551619

# A group with no generators, one that fixes a point of the board, and one that moves points off it
gap> GameLines(AvoidanceGameByOrbits(Group([], ()), 3, [[1, 2]]));
[ [ 1, 2 ] ]
gap> Facts(AvoidanceGameByOrbits(Group((1, 2)), 3, [[1]]));
[ 2, 2, false, "first" ]
gap> AvoidanceGameByOrbits(Group((1, 4)), 3, [[1]]);
Error, the 1st argument <G> moves the point 4, but the board has 3 points
gap> [FixedPointFreeInvolution(Group([], ()), 2), FixedPointFreeInvolution(Group((1, 2)), 4)];
[ fail, fail ]

# Around the sizes of machine words. When the last point alone is a line, whoever moves last must take it.
gap> for n in [31, 32, 33, 63, 64, 65] do
>   game := AvoidanceGameByOrbits(CyclicGroup(IsPermGroup, n), n, [[1, 2]]);
>   Print(Size(AutomorphismGroup(game)), " ", AvoidanceGamesFromString(StringOfAvoidanceGames(game)) = [game], "\n");
> od;
62 true
64 true
66 true
126 true
128 true
130 true
gap> List([31, 32, 33, 63, 64], n -> GameOutcome(AvoidanceGame(n, [[n]])));
[ "second", "first", "second", "second", "first" ]
gap> GameOutcome(AvoidanceGame(65, [[65]]));
"second"

# Notes are silent by default, and are never part of a value.
gap> StringOfAvoidanceGames(AvoidanceGame(2, [[1], [1, 2]]));
"# points: 2\n1\n"
gap> SetInfoLevel(InfoAvoidance, 2);
gap> game := AvoidanceGame(2, [[1], [1, 2]]);;
#I  lines dropped because they hold another: 1
gap> StringOfAvoidanceGames(game);
"# points: 2\n1\n"
gap> SetInfoLevel(InfoAvoidance, 0);
gap> STOP_TEST("edge_cases.tst");
