#!/usr/bin/env bash
# Avoidance as GAP sees a package: its description, its loading, its help, and the manual's examples.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"
book=$ROOT/doc/manual/book

version=$(avoid --version)
version=${version#avoid }
expect_contains "$(cat "$ROOT/CITATION.cff")" $'\n'"version: $version"$'\n'

# Loading prints nothing and leaves only documented names, apart from the private ones.
expect_equal "$("${GAP:-gap}" -A -q -b -r --quitonbreak 2>&1 <<GAP
SetPackagePath("Avoidance", "$ROOT");;
Perform(["transgrp", "primgrp", "smallgrp"], function(name) LoadPackage(name, false); end);
before := Filtered(NamesGVars(), IsBoundGlobal);;
LoadPackage("Avoidance", false);
names := Filtered(Difference(NamesGVars(), before), name -> IsBoundGlobal(name) and IsUpperAlphaChar(name[1]));;
documented := List(HELP_BOOK_INFO("Avoidance").entries, entry -> StripEscapeSequences(entry[1]));;
Filtered(names, name -> not (StartsWith(name, "AVOIDANCE") or ForAny(["", "Has", "Set"], prefix ->
  StartsWith(name, prefix) and name{[Length(prefix) + 1 .. Length(name)]} in documented)));
ValidatePackageInfo("$ROOT/PackageInfo.g");
Print(InstalledPackageVersion("Avoidance"), "\n");
GAP
)" $'true\n[  ]\ntrue\n'"$version"

! grep -F '???' "$book"/chap*.txt || fail "the manual has a broken reference"
expect_equal "$(grep -c '^gap> ' "$book/examples.tst")" \
  "$(cat "$ROOT"/gap/*.gd "$ROOT"/doc/manual/*.autodoc | grep -cE '^(#! *)?gap> ')"
"$ROOT/tests/gap/run" "$book/examples.tst"

mkdir unbuilt
cp "$ROOT"/{PackageInfo.g,init.g,read.g} unbuilt
output=$("${GAP:-gap}" -A -q -b -r <<<'SetPackagePath("Avoidance", "unbuilt");; LoadPackage("Avoidance");')
expect_contains "$output" "the kernel extension is not built"
expect_contains "$output" "./configure /"
expect_equal "${output##*$'\n'}" fail
