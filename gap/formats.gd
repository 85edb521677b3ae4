#! @Chapter Files and other packages
#! @Section Reading and writing games
#! The format of a file is detected, and a file is never evaluated as code. The package's file <F>doc/formats.md</F>
#! lists the formats and the rules that tell them apart. At level 1, <Ref InfoClass="InfoAvoidance"/> says how each game
#! was read, and names any other possible reading. <C>GamePointLabels</C> keeps the file's own names for the points.

#! @Description
#! All games in a file. The option <C>format</C>, such as <C>"matrix-columns"</C>, replaces detection, and the option
#! <C>points</C> gives the size of the board.
#! @Arguments filename[, options]
#! @Returns a list of games
DeclareGlobalFunction("ReadAvoidanceGames");

#! @Description
#! The same for a file that holds exactly one game.
#! @Arguments filename[, options]
#! @Returns a game
DeclareGlobalFunction("ReadAvoidanceGame");

#! @Description
#! The games in a string, read as a file would be.
#! @Arguments string[, options]
#! @Returns a list of games
#! @BeginExampleSession
#! gap> games := AvoidanceGamesFromString("abd\nbce\ncda\n");
#! [ <avoidance game with 5 points and 3 lines> ]
#! gap> GamePointLabels(games[1]);
#! [ "a", "b", "c", "d", "e" ]
#! @EndExampleSession
DeclareGlobalFunction("AvoidanceGamesFromString");

#! @Description
#! Writes a game, or a list of games, replacing the file only once the writing is complete. The option <C>format</C> is
#! <C>"plain"</C>, the default, <C>"gap"</C>, <C>"json"</C> or <C>"dreadnaut"</C>.
#! @Arguments filename, games[, options]
DeclareGlobalFunction("WriteAvoidanceGames");

#! @Description
#! The text that <Ref Func="WriteAvoidanceGames"/> would write.
#! @Arguments games[, options]
#! @Returns a string
#! @BeginExampleSession
#! gap> StringOfAvoidanceGames(AvoidanceGame(4, [[1, 2], [2, 3]]));
#! "# points: 4\n1 2\n2 3\n"
#! @EndExampleSession
DeclareGlobalFunction("StringOfAvoidanceGames");

#! @Section Block designs and graphs
#! These functions need the package <Package>DESIGN</Package> or <Package>GRAPE</Package> to be loaded, before or after
#! this one.

#! @Description
#! The game whose lines are the minimal blocks of a block design.
#! @Arguments design
#! @Returns a game
DeclareGlobalFunction("GameFromBlockDesign");

#! @Description
#! The block design whose blocks are the lines. <Package>DESIGN</Package> needs at least one.
#! @Arguments game
#! @Returns a block design
DeclareGlobalFunction("BlockDesignFromGame");

#! @Description
#! The game whose lines are the edges of an undirected graph. A loop is a line of one point.
#! @Arguments graph
#! @Returns a game
DeclareGlobalFunction("GameFromGraph");

#! @Description
#! The graph whose edges are the lines, which may have at most two points each.
#! @Arguments game
#! @Returns a graph
DeclareGlobalFunction("GraphFromGame");

#! @Description
#! The bipartite graph whose first vertices are the points and whose others are the lines, in order, with each line
#! joined to its points.
#! @Arguments game
#! @Returns a graph
DeclareGlobalFunction("GameIncidenceGraph");
