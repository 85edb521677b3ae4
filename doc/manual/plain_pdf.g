# GAP requires a manual in PDF. Where TeX is missing, the text version of the manual is set in Courier instead.

# The drawing commands for one A4 page of rows.
PlainPdfPage := function(rows)
  local commands, row, special;
  commands := "BT /Courier 10 Tf 12 TL 60 790 Td\n";
  for row in rows do
    for special in ["\\", "(", ")"] do
      row := ReplacedString(row, special, Concatenation("\\", special));
    od;
    commands := Concatenation(commands, "(", row, ") '\n");
  od;
  return Concatenation(commands, "ET");
end;

# A PDF file of the given objects, numbered from 1. The first is the catalogue.
PlainPdfFile := function(objects)
  local file, offsets, size, i;
  file := "%PDF-1.4\n";
  offsets := "0000000000 65535 f \n";
  for i in [1 .. Length(objects)] do
    Append(offsets, Concatenation(ReplacedString(String(Length(file), 10), " ", "0"), " 00000 n \n"));
    Append(file, Concatenation(String(i), " 0 obj\n", objects[i], "\nendobj\n"));
  od;
  size := String(Length(objects) + 1);
  return Concatenation(file, "xref\n0 ", size, "\n", offsets, "trailer\n<< /Size ", size, " /Root 1 0 R >>\n",
                       "startxref\n", String(Length(file)), "\n%%EOF\n");
end;

# <chapters> are the contents of GAPDoc's text files. Each starts a page.
PlainPdf := function(chapters)
  local rowsPerPage, objects, pages, text, rows, start, commands;
  rowsPerPage := 61;
  SetGAPDocTextTheme("none");
  objects := ["<< /Type /Catalog /Pages 2 0 R >>", "the list of pages, filled in below",
              "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>"];
  pages := [];
  for text in chapters do
    text := SubstituteEscapeSequences(text, GAPDocTextTheme);
    text := Encode(SimplifiedUnicodeString(Unicode(text, "UTF-8"), "ASCII"), "ASCII");
    rows := SplitString(text, "\n");
    for start in [1, 1 + rowsPerPage .. 1 + rowsPerPage * QuoInt(Length(rows) - 1, rowsPerPage)] do
      commands := PlainPdfPage(rows{[start .. Minimum(start + rowsPerPage - 1, Length(rows))]});
      Add(objects, Concatenation("<< /Length ", String(Length(commands)), " >>\nstream\n", commands, "\nendstream"));
      Add(objects, Concatenation("<< /Type /Page /Parent 2 0 R /Contents ", String(Length(objects)), " 0 R >>"));
      Add(pages, Concatenation(String(Length(objects)), " 0 R "));
    od;
  od;
  objects[2] := Concatenation("<< /Type /Pages /Kids [", Concatenation(pages), "] /Count ", String(Length(pages)),
                              " /MediaBox [0 0 595 842] /Resources << /Font << /Courier 3 0 R >> >> >>");
  return PlainPdfFile(objects);
end;
