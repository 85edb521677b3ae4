// What neighbouring programs write: each kind is read rightly, refused, or read with a doubt.
#include "formats/reading.hpp"

namespace avoidance::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view path = "3: 1 2, 2 3";

// "7/7" for a game of 7 points and 7 lines, with "?" if it is in doubt; or the error.
std::string sizes_in(const std::string& file) {
  std::string text;
  try {
    read_game_file("inputs/" + file, {}, {}, [&](const FileGame& read) {
      text += std::to_string(read.game.points()) + "/" + std::to_string(read.game.lines().size()) +
              (read.doubts.empty() ? ";" : "?;");
    });
  } catch (const InputError& error) {
    return error.what();
  }
  return text;
}

void expect_sure(std::string_view wanted, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) EXPECT_EQ(described(file, {.strict = true}), wanted) << file;
}

// Each pair is a file and a part of its first doubt.
void expect_doubts(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [file, part] : cases) {
    EXPECT_THAT(described(file, {.strict = true}),
                ::testing::AllOf(HasSubstr("in doubt"), HasSubstr(std::string(part))))
        << file;
  }
}

std::string pg(std::string_view black_turns, std::string_view more = "") {
  return "#times\n1 2 3 4 5\n#blackturns\n" + std::string(black_turns) +
         "\n#positions\na b c d e\n#blackwins\na b\n#whitewins\na b\n" + std::string(more);
}

}  // namespace

TEST(Kinds, StoredFiles) {
  for (const char* file : {"designs.xml", "complex.m2", "design.magma", "base-mod.txt", "weights.csv", "lines.jl",
                           "incidence-matrix.sage", "remarks.csv", "xgi.json"})
    EXPECT_EQ(sizes_in(file), "7/7;") << file;
  for (const char* file : {"magma-printed.txt", "edges-nodes.csv", "list-in-cell.csv"})
    EXPECT_EQ(sizes_in(file), "6/10;") << file;
  for (const char* file : {"point-line.csv", "titled.csv"}) EXPECT_EQ(sizes_in(file), "6/3;") << file;
  EXPECT_EQ(sizes_in("a-design-a-row.txt"), "13/26;13/26;");
  EXPECT_EQ(sizes_in("colons.txt"), "6/5;");
  EXPECT_EQ(sizes_in("weighted.dimacs"), "4/4;");
  EXPECT_EQ(sizes_in("square.txt"), "4/3?;");
  EXPECT_EQ(sizes_in("metis.graph"), "9/2?;");
  EXPECT_EQ(sizes_in("two-a-turn.pg"), "4/2?;");
  for (const auto& [file, reason] : {std::pair("game-in-cell.csv", "the points of one line"),
                                     {"complex.top", "polymake"},
                                     {"listg.txt", "listg"},
                                     {"graph.dre", "dreadnaut"},
                                     {"fano.mtx", "Matrix Market"},
                                     {"hyperbench.hg", "HyperBench"},
                                     {"sage-printed.txt", "Sage's summary"},
                                     {"prose.txt", "in no format"}})
    EXPECT_THAT(sizes_in(file), HasSubstr(reason));
}

TEST(Kinds, Xml) {
  const auto design = [](const std::string& attributes, const std::string& second) {
    return "<block_design " + attributes + "><blocks><block><z>1</z><z> 2 </z></block>\n<block>" + second +
           "</block></blocks></block_design>";
  };
  const std::string good = design("v='4' b='2'", "<z>2</z><z>3</z>");
  expect_sure("4: 1 2, 2 3 | 4: 1 2, 2 3", {"<list_of_designs>" + good + "<!-- x -->" + good + "</list_of_designs>"});
  expect_errors({{design("v='4' b='3'", "<z>0</z>"), "its 3 blocks, not 2"},
                 {design("v='4'", "<z>4</z>"), "row 2: '4' is not one of"},
                 {good.substr(0, 90), "the XML is broken"},
                 {"<graphml/>", "root 'graphml'"}});
}

TEST(Kinds, MagmaSageJuliaAndMatlab) {
  expect_sure(
      path, {"D := IncidenceStructure< 3 | {1,2}, {2,3} >; /* a path */",
             "> D := Design< 1, {@ 1, 2, 3 @} | { {1,2}, {2,3} } >;",
             "B := [{1,2},{2,3}];\nD := NearLinearSpace< {1..3} | B : Check := false >;",
             "Incidence Structure on 3 points with 2 blocks\nPoints: {@ 1, 2, 3 @}\nBlocks:\n    {1, 2},\n    {2, 3}\n",
             "sage: M = matrix(ZZ, 3, 2, [1,0,1,1,0,1])\nsage: IncidenceStructure(M)",
             "IncidenceStructure(incidence_matrix=Matrix(GF(2), [[1,0],[1,1],[0,1]]))", "B = [1, 2; 2, 3];",
             "B = [1 2; ...\n 2 3]; % a path", "lines = [\n 1 2\n 2 3\n]", "Int64[1 2; 2 3]",
             "2×2 Matrix{Int64}:\n 1  2\n 2  3\n"});
  expect_sure("4: 1 2 3, 1 2 4", {"[[1 2\n  3]\n [1 2\n  4]]"});
  expect_errors({{"G := Graph< 3 | {2}, {1,3}, {2} >;", "expected a list of lines"}});
}

TEST(Kinds, Monomials) {
  expect_sure("4: a b, b c", {"R = QQ[a..d]; simplicialComplex {a*b, b*c}",
                              "needsPackage \"EdgeIdeals\"\nR = ZZ/2[a,b,c,d]\nI = ideal(a*b, -- one\n b*c);"});
  expect_sure("3: x_1 x_2, x_2 x_3",
              {"R = QQ[x_1..x_3]; hyperGraph(R, {x_1*x_2, x_2*x_3})", "x_1*x_2\nx_2*x_3\n", "{x_1*x_2, x_2*x_3}"});
  expect_errors({{"ideal(a^2*b, b*c)", "square-free"},
                 {"ideal(a*b+c)", "square-free"},
                 {"ideal(a*b, b*c", "square-free"},
                 {"R = QQ[a..b]; ideal(a*b, b*c)", "'c' is not one of"}});
  expect_doubts({{"simplicialComplex monomialIdeal(a*b, b*c)", "non-faces"}});
}

TEST(Kinds, BaseBlocks) {
  expect_sure("3: 0 1, 0 2, 1 2", {"{0,1} mod 3", "(0,1) (mod 3)", "0 1 modulo 3.", "01 mod 3", R"($\{0,1\} \pmod{3}$)",
                                   "Base blocks (mod 3):\n0 1\n", "mod 3\n[1, 2]"});
  expect_sure("4: 0 1, 0 2, 0 inf, 1 2, 1 inf, 2 inf", {"{inf,0}, {0,1} mod 3", "{inf,0} mod 3\n{0,1} mod 3\n"});
  expect_sure("3: 1 2, 1 3, 2 3", {"{1,3} mod 3"});
  expect_errors({{"{0,3} mod 3", "from 0 to 2"},
                 {"{0,1} mod 3\n{0,1} mod 4", "one modulus"},
                 {"{0_0,0_1} mod 3", "from 0 to 2"}});
  expect_doubts({{"{0,1} mod 4\n{0,2}", "no modulus of its own"}, {"Cyclic design mod 7\n0 1 2\n", "is ignored"}});
}

TEST(Kinds, Tables) {
  expect_sure(path, {"node,edge\n1,a\n2,a\n2,b\n3,b\n", "A path\n\nVertex ID;Hyperedge ID\n1;1\n2;1\n2;2\n3;2\n",
                     "block\ttreatment\n1\t1\n1\t2\n2\t2\n2\t3\n",
                     ",edges,nodes,weight\n0,0,1,1.0\n1,0,2,1.0\n2,1,2,2.5\n3,1,3,1.0\n",
                     "line,note,point\nA,\"two\nrows\",1\nA,,2\nB,x,2\nB,\"q \"\"r\"\", s\",3\n",
                     "| point | line |\n|---|---|\n| 1 | A |\n| 2 | A |\n| 2 | B |\n| 3 | B |\n",
                     "id,members\n1,\"[1, 2]\"\n2,\"[2, 3]\"\n", "line;points\nL1;1,2\nL2;2,3\n",
                     "id,block,size\n1,\"{1, 2}\",2\n2,\"{2, 3}\",2\n", "1,\"1,2\"\n2,\"2,3\"\n",
                     "line,points\n1,1,2\n2,2,3\n", "source,target,weight\n1,2,5\n2,3,7\n"});
  expect_doubts({{"line,point,weight\n1,1,1\n1,2,0\n", "'weight' is ignored"},
                 {"design,block,point\n1,1,1\n2,1,2\n", "'design' is ignored"},
                 {"line,point\n1,1\nNaN,2\n2,3\n", "'NaN'"},
                 {",2,4\n2,3,5\n", "empty cell"},
                 {"paper,author\n1,2\n2,3\n", "each column"}});
  expect_errors({{"line,point\nA,1\n,2\n", "row 3: a row must name one line and a point"},
                 {"line,point\nA,1,2\n", "3 cells"},
                 {"p1,p2,p3\nNaN,2,4\n2,3,5\n", "not 'NaN'"},
                 {"point,lines\n1,\"A,B\"\n", "one line"},
                 {"line,point\nA,1\nline,point\nA,2\n", "row 3"}});
}

TEST(Kinds, WordsArePointsOnlyInATableOfNames) {
  expect_sure("3: a:1 a:2, a:2 b:1", {"a:1 a:2\na:2 b:1\n", "L1: a:1 a:2\nL2: a:2 b:1\n", "a:1,a:2\na:2,b:1\n"});
  expect_sure(path, {"L1:1 2\nL2:2 3\n"});
  expect_errors({{"Segmentation fault\n", "no format"},
                 {"Hello world\nThis is a file.\n", "no format"},
                 {"Error: no such file\nTry again\n", "no format"},
                 {"1 -- 2\n2 -- 3\n", "no format"},
                 {"1,2,4,new\n2,3,5,new\n3,4,6,new\n", "beside columns"},
                 {"%PDF-1.4\n", "binary (a PDF)"},
                 {"1 2\n\x03\x04", "binary"}});
  EXPECT_EQ(described("Segmentation fault\n", InputFormat::names), "2: Segmentation fault");
}

TEST(Kinds, LookAlikesOfOtherFormats) {
  EXPECT_EQ(described("# not >>graph6<<\n1 2\n2 3\n"), path);
  expect_all_read_as(path, {"a:1 2\nb:2 3\n", "_application topaz\n\nFACETS\n{1 2}\n{2 3}\n"});
  EXPECT_EQ(described("Fano plane, lines, v1\n1,2,4\n2,3,5\n3,4,6\n"), numbered);
  EXPECT_EQ(described("G1:\n1 2\nG2:\n1 2\n2 3\n"), "2: 1 2 | 3: 1 2, 2 3");
  EXPECT_EQ(described("[1 2\n 3]\n[1 2\n 4]\n"), "4: 1 2 3, 1 2 4");
  EXPECT_EQ(described("\"0,0\" \"0,1\"\n\"0,1\" \"1,1\"\n"), "3: 0,0 0,1, 0,1 1,1");
}

TEST(Kinds, WhatIsIgnoredOrUncertainIsADoubt) {
  expect_doubts({{"3 2\n2\n1 3\n2\n", "a header"},
                 {"0: 1 2\n1: 0 2\n2: 0 1\n", "neighbours"},
                 {"{0: [1], 1: [0]}", "neighbours"},
                 {"0 1 1\n1 0 1\n1 1 0\n", "adjacency"},
                 {"1 2 0\n2 3 0\n3 4 0\n", "ends with 0"},
                 {"STS(9)\n1 2 3\n4 5 6\n", "speaks of more"},
                 {"B = [[1,2]]\nB += extra\n", "never run"},
                 {R"({"lines": [[1]], "blocks": [[2]]})", "'blocks' is ignored"},
                 {"124 235 346 457 156 267 137\n123 145 167 246 257 347 356\n", "packed design"}});
  EXPECT_EQ(described("3 2\n2\n1 3\n2\n", InputFormat::metis), path);
  EXPECT_EQ(described("4 2 1\n2 9\n1 9 4 7\n\n2 7\n", InputFormat::metis), "4: 1 2, 2 4");
}

TEST(Kinds, TurnsOfAPositionalGame) {
  const auto rules_of = [](const std::string& file) {
    return read_all(file, {.strict = true, .adopts_turns = true}).at(0).rules;
  };
  EXPECT_EQ(rules_of(pg("1 3 5")), std::nullopt);
  EXPECT_EQ(rules_of(pg("1 2 4 5")), Rules::avoid.with_bias(2, 1));
  EXPECT_EQ(rules_of(pg("1 2 5")), Rules::avoid.with_bias(2, 2));
  EXPECT_EQ(rules_of(pg("3")), Rules::avoid.with_bias(1, 2).started_by(Player::second));
  EXPECT_THROW(rules_of(pg("1 4 5")), InputError);
  EXPECT_THROW(rules_of(pg("1 2 4")), InputError);
  expect_doubts({{pg("1 2 5"), "bias 2:2"},
                 {pg("1 3 5", "#firstmoves\na\n"), "#firstmoves"},
                 {pg("1 3 5", "#blackinitials\na\n"), "empty board"},
                 {"#times\n1\n#positions\na b\n#blackwins\na\n#whitewins\na\n", "#times"}});
  EXPECT_EQ(described("#positions\na b\n#blackwins\na\n", {.strict = true, .rules = Rules::maker_breaker}), "2: a");
}

}  // namespace avoidance::testing
