# shellcheck shell=bash
# Builds the distribution and knows whether it is fresh. The caller sets $root to the checkout.

: "${root:?}"
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

distribution=client/target/camwall
class_archive=$root/$distribution/lib/classes.jsa
# Written after a good build. It lists the sources, and bears the time at which that build began.
stamp=$root/client/target/built-from.txt

# list_sources [FIND_TEST...]
list_sources() (
  cd "$root" || exit
  find pom.xml .mvn ./*/pom.xml ./*/src/main client/src/dist docs/wall.schema.json -type f ! -name '.*' ! -name '*~' "$@" | LC_ALL=C sort
)

build_is_fresh() {
  [[ -f $stamp && -x $root/$distribution/bin/camwall ]] &&
    [[ -z $(list_sources -newer "$stamp") && $(list_sources) == "$(<"$stamp")" ]]
}

# Holds the checkout until this shell and its Maven have ended, however they end.
lock_checkout() {
  exec 9<"$root"
  if command -v flock >/dev/null; then
    flock -n 9 || { say "waiting for another build in this checkout"; flock 9; }
  else
    perl -e 'flock(STDIN, 2) or die "cannot lock the checkout: $!\n"' <&9 # macOS has no flock command.
  fi
}

# Maven adds to lib/ and to its classes, but does not take out what has lost its source.
# The font is unpacked among the classes, and only while its marker is missing.
remove_stale_output() {
  if [[ ! -f $stamp || -n $(list_sources | LC_ALL=C comm -13 - "$stamp") ]]; then
    rm -rf "$root"/*/target/{classes,maven-status,dependency-maven-plugin-markers,camwall-*.jar}
  fi
  rm -rf "$stamp" "${root:?}/$distribution"
}

# A tree with no .git of its own may lie inside another repository.
source_commit() {
  [[ -e $root/.git ]] && git -C "$root" describe --always --dirty --exclude='*' 2>/dev/null || echo unknown
}

# maven ARGUMENT...
maven() (
  cd "$root" || exit
  # Without the property, Debian's Maven prints colour codes even into a pipe.
  MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "-Dcommit=$(source_commit)" "$@"
)

# build MAVEN_ARGUMENT...
build() (
  pending=$(mktemp)
  trap 'rm -f "$pending"' EXIT
  list_sources >"$pending"
  rm -f "$stamp"
  maven "$@" || exit
  chmod a+r "$pending"
  mv "$pending" "$stamp"
)

# rehearse LAUNCHER JVM_FLAG: plays a short wall, for a flag that records which classes it loads.
rehearse() (
  work=$(mktemp -d)
  "$1" simulate --cameras 1 --listen 127.0.0.1:0 --duration 60s >"$work/wall.yaml" 2>/dev/null 9<&- &
  cameras=$!
  trap 'kill "$cameras" 2>/dev/null; rm -rf "$work"' EXIT
  while [[ ! -s $work/wall.yaml ]] && kill -0 "$cameras" 2>/dev/null; do sleep 0.1; done
  XDG_STATE_HOME=$work JAVA_OPTS=$2 "$1" run "$work/wall.yaml" --headless --listen 127.0.0.1:0 --duration 2500ms
)

# Has Java save a wall's classes in a form that the launcher maps in at once.
# If that fails, an empty archive says that it was tried; the program then only starts more slowly.
share_classes() (
  saved=$(mktemp -d)
  trap 'rm -rf "$saved"' EXIT
  rehearse "$root/$distribution/bin/camwall" "-XX:ArchiveClassesAtExit=$saved/classes.jsa" &>/dev/null ||
    : >"$saved/classes.jsa"
  touch "$saved/classes.jsa"
  mv "$saved/classes.jsa" "$class_archive"
)

built_version() {
  sed -n 's/^version=//p' "$root/client/target/maven-archiver/pom.properties" | tr -d '\r'
}
