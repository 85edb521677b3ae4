# Makes the manual from the tutorial and the comments in gap/*.gd. Paths are relative to the package's directory.
# In those comments, @Returns must come before @Description: AutoDoc files an example under the tag that came last.

# The chapters come in the order in which init.g reads the declarations.
AvoidanceManualSources := function()
  return Concatenation(["doc/manual/tutorial.autodoc"],
                       Filtered(SplitString(StringFile("init.g"), "\""), word -> EndsWith(word, ".gd")));
end;

# Writes every example of the manual to one test file, each under its source's name.
WriteAvoidanceExamples := function(book)
  local document, examples;
  document := ComposedDocument("GAPDoc", book, "_main.xml", ["_Chunks.xml"], true);
  examples := ExtractExamplesXMLTree(ParseTreeXMLString(document[1], document[2]), "All", true)[1];
  FileString(Filename(book, "examples.tst"), Concatenation(List(examples, example ->
    Concatenation("# ", example[2][1], ":", String(example[2][2]), Chomp(example[1]), "\n\n"))));
end;

BuildAvoidanceManual := function()
  local book, chapters;
  # Files of an earlier build would outlive a chapter that has gone.
  book := Directory("doc/manual/book");
  if IsDirectoryPath("doc/manual/book") then
    RemoveDirectoryRecursively("doc/manual/book");
  fi;
  SetInfoLevel(InfoGAPDoc, 0);
  AutoDoc(rec(dir := "doc/manual/book/",
              autodoc := rec(files := AvoidanceManualSources(), scan_dirs := []),
              gapdoc := rec(main := "_main", scan_dirs := []),
              scaffold := rec(TitlePage := rec(
                Copyright := "&Avoidance; is free software under the GNU General Public License, version 3 or later."))));
  WriteAvoidanceExamples(book);
  if not IsExistingFile(Filename(book, "manual.pdf")) then
    chapters := Filtered(DirectoryContents(book), name -> StartsWith(name, "chap") and EndsWith(name, ".txt"));
    SortBy(chapters, name -> [Length(name), name]);
    FileString(Filename(book, "manual.pdf"), PlainPdf(List(chapters, name -> StringFile(Filename(book, name)))));
  fi;
end;
