gap> START_TEST("atlas.tst");
gap> ReadPackage("Avoidance", "tests/gap/atlas_groups.g");;
gap> MisplacedAtlasWitnesses([6, 9, 10, 12]);
[  ]
gap> List([1 .. NrAvoidanceAtlasGames(9)], k -> GameOutcome(AvoidanceAtlasGame(9, k))) = ListWithIdenticalEntries(
>      NrAvoidanceAtlasGames(9), "first") and NrAvoidanceAtlasGames(9) > 1;
true
gap> List(AvoidanceAtlasEntries(rec(part := "sizes", degree := 12)), entry -> entry.verdict);
[ "no", "no", "yes", "yes" ]
gap> AvoidanceAtlasEntries(rec(degree := 101));
[  ]
gap> GameConstruction(AvoidanceAtlasEntries(rec(part := "degrees", degree := 35))[1].witness.game);
"majority:7,5"
gap> GameOutcome(AvoidanceAtlasGame(40, NrAvoidanceAtlasGames(40)));
"first"
gap> AvoidanceAtlasGame(7, 1);
Error, the atlas holds no game on 7 points
gap> AvoidanceAtlasEntries(rec(group := 5));
Error, the option <group> must be a string, not 5
gap> List(AvoidanceAtlasEntries(rec(part := "degrees", degree := [6 .. 8])), entry -> entry.verdict);
[ "yes", "no", "no" ]
gap> STOP_TEST("atlas.tst");
