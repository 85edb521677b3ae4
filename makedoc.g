# Builds the manual in doc/manual/book/. Run `gap makedoc.g` in this directory; the package need not be compiled.
if LoadPackage("AutoDoc", "2022.10.20", false) = fail then
  Print("The manual is not built: that needs the GAP package AutoDoc.\n");
else
  Read("doc/manual/plain_pdf.g");
  Read("doc/manual/build.g");
  BuildAvoidanceManual();
fi;
