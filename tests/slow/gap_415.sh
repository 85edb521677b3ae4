#!/usr/bin/env bash
# GAP 4.15 from conda-forge: PackageManager installs the package from a git URL; it then loads beside other packages and
# passes its tests. GAP_415_PREFIX may name an environment that already has conda-forge's package `gap`.
# shellcheck source=tests/support/install.bash
source "$(dirname "$0")/../support/install.bash"

prefix=${GAP_415_PREFIX:-$SCRATCH/gap-4.15}
if [[ ! -x $prefix/bin/gap ]]; then
  command -v micromamba >/dev/null ||
    fail "this test fetches GAP 4.15 with micromamba. Put micromamba on the PATH; or make an environment in another" \
      "way, as by 'conda create -p DIR -c conda-forge gap=4.15', and set GAP_415_PREFIX=DIR."
  quietly micromamba create --yes --prefix "$prefix" --channel conda-forge gap=4.15
fi
export GAP=$prefix/bin/gap
expect_contains "$("$GAP" --version)" "4.15"

# PackageManager would fetch its list of packages though it lacks none, so it is given an empty list.
copy_checkout avoidance.git
mkdir home
HOME=$SCRATCH/home quietly "$GAP" -A -q -b --quitonbreak <<GAP
LoadPackage("PackageManager");
PKGMAN_PackageInfoURLList := "file:///dev/null";;
QuitGap(InstallPackage("file://$SCRATCH/avoidance.git", false));
GAP
rm -rf avoidance.git
package=$SCRATCH/home/.gap/pkg/avoidance

expect_contains "$(ldd "$package/build/release/avoid")" "$prefix/lib/libgap"
check_program "$package/avoid"
check_package "$SCRATCH/home/.gap"
check_package_tests "$SCRATCH/home/.gap"

# Loading is silent whether Avoidance comes first or last.
others='"GRAPE", "DESIGN", "Digraphs", "FinInG"'
for packages in "\"Avoidance\", $others" "$others, \"Avoidance\""; do
  expect_equal "$("$GAP" -l "$SCRATCH/home/.gap;" -A -q -b -r --quitonbreak 2>&1 <<GAP
ForAll([$packages], name -> LoadPackage(name, false) = true);
GameOutcome(GameFromBlockDesign(PGPointFlatBlockDesign(2, 2, 1)));
Size(Lines(PG(2, 2))) + DigraphNrEdges(CycleDigraph(3));
GAP
  )" $'true\n"second"\n10'
done

# The tests of the command, which now embeds this GAP, and those of the manual and the README.
for script in "$package"/tests/cli/*.sh; do AVOID=$package/build/release/avoid quietly bash "$script"; done
