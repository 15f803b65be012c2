# shellcheck shell=bash
# Finds Java 17 or later.

# is_recent_java HOME TOOL. It reads a file rather than start a JVM, as every run comes through here.
is_recent_java() {
  local version='JAVA_VERSION="([0-9]+)'
  [[ -x $1/bin/$2 && -f $1/release && $(<"$1/release") =~ $version ]] && ((BASH_REMATCH[1] >= 17))
}

# find_java_home java|javac: prints the first that suits of JAVA_HOME, PATH and the system's folder.
find_java_home() {
  local tool=$1 home program
  if [[ -n ${JAVA_HOME:-} ]] && is_recent_java "$JAVA_HOME" "$tool"; then
    echo "$JAVA_HOME"
    return
  fi
  home=
  if program=$(command -v java); then
    program=$(readlink -f "$program")
    home=${program%/bin/java}
    # The java of macOS or of a version manager is a stand-in, and has to be asked.
    [[ -f $home/release ]] || home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
  fi
  for home in "$home" /usr/lib/jvm/*; do
    if is_recent_java "$home" "$tool"; then
      echo "$home"
      return
    fi
  done
  return 1
}

# select_java java|javac: points JAVA_HOME at a Java that has this tool, or fails.
select_java() {
  local home
  home=$(find_java_home "$1") || return
  if [[ ${JAVA_HOME:-$home} != "$home" ]]; then
    echo "camwall: JAVA_HOME has no $1 of version 17 or later, so $home is used" >&2
  fi
  export JAVA_HOME=$home
}
