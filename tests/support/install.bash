# Sourced by the trials of installation. Each builds a copy of the checkout in its scratch directory.
# shellcheck source=tests/support/cli.bash
source "$(dirname "${BASH_SOURCE[0]}")/cli.bash"
unset XDG_CACHE_HOME
chmod 755 "$SCRATCH"
mkdir -m 555 "$SCRATCH/read-only-home"

# The trials compile the same sources with the same flags, so with a compiler cache only the first of them is slow.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
if command -v ccache >/dev/null; then
  CCACHE_DIR=$(ccache --get-config cache_dir)
  export CCACHE_DIR CCACHE_BASEDIR=$SCRATCH CCACHE_NOHASHDIR=1
  export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-ccache}
fi
export CMAKE_TOOLCHAIN_FILE=$SCRATCH/strict.cmake
echo 'set(AVOIDANCE_WERROR ON CACHE BOOL "")' >"$CMAKE_TOOLCHAIN_FILE"

# quietly COMMAND...: shows the output only on failure.
quietly() { "$@" >"$SCRATCH/log" 2>&1 || fail "$*: $(tail -n 40 "$SCRATCH/log")"; }

# copy_checkout DIRECTORY: a new git repository of the working tree, with nothing built.
copy_checkout() {
  mkdir -p "$1"
  git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
    tar -C "$ROOT" --create --null --ignore-failed-read --files-from - | tar -C "$1" --extract
  git -C "$1" init --quiet
  git -C "$1" add --all
  git -C "$1" -c user.name=Trial -c user.email=trial@avoidance.example commit --quiet --message "A copy"
}

# as_user COMMAND...: runs it as someone who is not root, and whose home is read-only.
as_user() {
  [[ $EUID -ne 0 ]] || set -- setpriv --reuid=65534 --regid=65534 --clear-groups "$@"
  HOME=$SCRATCH/read-only-home "$@"
}

# check_program PROGRAM: it classifies, which needs GAP and the package's files.
check_program() {
  expect_equal "$(as_user "$1" classify 6 --json | jq -c '[.classes, .first, .draw, .second]')" "[43,1,23,19]"
}

# check_package GAP_ROOT: a GAP with this extra root classifies, finds the help, and accepts the package's description.
check_package() {
  local output
  output=$(as_user "${GAP:-gap}" -l "$1;" -A -q -b --quitonbreak 2>&1 <<'GAP'
LoadPackage("Avoidance");
ClassifyAvoidanceGames(6).classes;
ValidatePackageInfo(Filename(DirectoriesPackageLibrary("Avoidance", ""), "PackageInfo.g"));
SetUserPreference("Pager", "tail");; SetGAPDocTextTheme("none");;
?GameOutcome
GAP
  ) || fail "$output"
  expect_equal "$(head -n 3 <<<"$output" | xargs)" "true 43 true"
  expect_contains "$output" "GameOutcome( game"
}

# check_package_tests GAP_ROOT
check_package_tests() {
  quietly as_user "${GAP:-gap}" -l "$1;" -A -q -b --quitonbreak <<<'TestPackage("Avoidance");'
  expect_contains "$(cat "$SCRATCH/log")" "No errors detected"
}

# check_libraries PREFIX: a program from outside the project builds against the CMake package.
check_libraries() {
  quietly cmake -S "$ROOT/tests/install/outside" -B "$SCRATCH/outside" "-DCMAKE_PREFIX_PATH=$1"
  quietly cmake --build "$SCRATCH/outside"
  expect_equal "$("$SCRATCH/outside/symmetry") $("$SCRATCH/outside/outcome")" "168 second"
}
