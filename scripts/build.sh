# shellcheck shell=bash
# Builds the distribution and knows whether it is fresh. The caller sets $root to the checkout.

: "${root:?}"
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

distribution=client/target/camwall
# Written after a good build. It lists the sources, and bears the time at which that build began.
stamp=$root/client/target/built-from.txt

# list_sources [FIND_TEST...]
list_sources() (
  cd "$root" || exit
  find pom.xml .mvn ./*/pom.xml ./*/src/main client/src/dist -type f ! -name '.*' ! -name '*~' "$@" | LC_ALL=C sort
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

# build MAVEN_ARGUMENT...
build() (
  cd "$root" || exit
  pending=$(mktemp)
  trap 'rm -f "$pending"' EXIT
  list_sources >"$pending"
  rm -f "$stamp"
  # Without the property, Debian's Maven prints colour codes even into a pipe.
  MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "$@" || exit
  chmod a+r "$pending"
  mv "$pending" "$stamp"
)
