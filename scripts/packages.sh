# shellcheck shell=bash
# Installs, or names, what is missing of packages.txt. The caller sets $root to the checkout.

: "${root:?}"
# shellcheck source=scripts/java.sh
. "$root/scripts/java.sh"

say() {
  echo "camwall: $*" >&2
}

uses_apt() {
  [[ -f /etc/debian_version ]] && command -v apt-get >/dev/null
}

apt_has_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# is_present PACKAGE KIND NAME
is_present() {
  local file
  case $2 in
    jdk) find_java_home javac >/dev/null; return ;;
    program) command -v "$3" >/dev/null && return ;;
  esac
  if uses_apt; then
    apt_has_installed "$1"
  elif [[ $2 == program ]]; then
    return 1
  elif [[ $2 != optional && $OSTYPE == linux* ]]; then
    # shellcheck disable=SC2231 # The name may be a pattern.
    for file in /usr/lib{,64,/*-linux-gnu}/$3; do
      [[ ! -e $file ]] || return 0
    done
    return 1
  fi
}

# list_missing GROUP...: prints "PACKAGE NAME" lines.
list_missing() {
  local group package kind name processor
  processor=$(uname -m)
  while read -r group package kind name; do
    if [[ -n $group && " $* " == *" ${group%":$processor"} "* ]] && ! is_present "$package" "$kind" "$name"; then
      echo "$package $name"
    fi
  done <"$root/scripts/packages.txt"
}

# install_commands PACKAGES: prints what root has to run, one command to a line.
install_commands() {
  local packages=$1
  # The default JDK of these releases is older than 17.
  if grep -Eqs 'CODENAME=(bullseye|focal|jammy)' /etc/os-release; then
    packages=${packages/default-jdk/openjdk-17-jdk}
  fi
  echo "apt-get update -qq"
  echo "env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $packages"
  # That package starts a server, now and at every boot. The tests start their own.
  if [[ " $packages " == *" prometheus "* ]]; then
    if [[ -d /run/systemd/system ]]; then
      echo "systemctl disable --now prometheus"
    else
      echo "invoke-rc.d prometheus stop"
      echo "update-rc.d prometheus disable"
    fi
  fi
}

# Asks on the terminal, since standard input belongs to the program.
user_agrees() {
  local answer
  [[ -t 2 ]] && command -v sudo >/dev/null && (: </dev/tty) 2>/dev/null || return
  read -r -p "Run that now? [y/N] " answer </dev/tty && [[ $answer == [yY]* ]]
}

# Every command runs even if one fails: a broken third-party source fails the update, yet the install may work.
install_with_apt() {
  local commands
  commands=$(install_commands "$1")
  if ((EUID == 0)); then
    say "installing $1"
    sh -c "$commands" >/dev/null </dev/null 9<&- || true
    return
  fi
  say "some system packages are missing. To install them:"
  echo "  sudo ${commands//$'\n'/$'\n'  sudo }" >&2
  user_agrees || exit 1
  sudo sh -c "$commands" </dev/null 9<&- || true
}

# require_packages GROUP...: returns with the packages present and JAVA_HOME at a JDK, or exits.
require_packages() {
  local missing='' package name
  [[ -n ${CAMWALL_SKIP_PACKAGES:-} ]] || missing=$(list_missing "$@")
  if [[ -n $missing ]] && uses_apt; then
    install_with_apt "$(cut -d ' ' -f 1 <<<"$missing" | uniq | paste -s -d ' ' -)"
    missing=$(list_missing "$@")
  fi
  if [[ -n $missing ]]; then
    say "install the following, or set CAMWALL_SKIP_PACKAGES=1 to go on without:"
    while read -r package name; do
      echo "  $name (Debian's $package)" >&2
    done <<<"$missing"
    exit 1
  fi
  select_java javac || { say "found no JDK 17 or later. Install one, or set JAVA_HOME."; exit 1; }
}
