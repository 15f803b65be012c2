#!/usr/bin/env bash
# deb.sh FOLDER: makes the distribution into a .deb with its own Java, for this machine's processor. ./package calls it.
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck source=packaging/bundle.sh
. "$root/packaging/bundle.sh"
command -v dpkg-deb >/dev/null || { say "a .deb is built on Debian or Ubuntu. Here, try: ./package archives"; exit 1; }

version=$(built_version)
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The camwall project} <${DEBEMAIL:-camwall@example.org}>"
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
home=$tree/usr/lib/camwall
share=$tree/usr/share

# place FILE TARGET
place() {
  install -D -m 644 "$root/$1" "$2"
}

add_program() {
  install -D "$root/$distribution/bin/camwall" "$home/bin/camwall"
  mkdir "$tree/usr/bin"
  ln -s ../lib/camwall/bin/camwall "$tree/usr/bin/camwall"
  copy_libraries "$home/lib"
  link_runtime "$home/runtime"
  # An archive of classes holds the jars' paths, so postinst makes it, from this list.
  local log
  log=$(rehearse "$home/bin/camwall" "-XX:DumpLoadedClassList=$home/lib/classes.list" 2>&1) ||
    { say "the packaged program cannot play a wall: $log"; exit 1; }
}

add_desktop_entry() {
  place packaging/debian/camwall.desktop "$share/applications/camwall.desktop"
  place client/src/main/resources/dev/camwall/client/api/http/page/icon.svg "$share/icons/hicolor/scalable/apps/camwall.svg"
}

add_units() {
  install -D -m 644 -t "$tree/usr/lib/systemd/system" "$root"/packaging/systemd/*.service
  place packaging/systemd/camwall.sysusers "$tree/usr/lib/sysusers.d/camwall.conf"
  place packaging/systemd/weston.ini "$tree/etc/camwall/weston.ini"
}

add_manual() {
  mkdir -p "$share"/{man/man1,bash-completion/completions}
  "$home/runtime/bin/java" -cp "$home/lib/*" dev.camwall.client.cli.Manual \
    "$share/man/man1/camwall.1" "$share/bash-completion/completions/camwall"
  gzip -9n "$share/man/man1/camwall.1"
  copy_manual "$share/doc/camwall"
  place packaging/debian/copyright "$share/doc/camwall/copyright"
  printf 'camwall (%s) stable; urgency=medium\n\n  * Built from commit %s.\n\n -- %s  %s\n' \
    "$version" "$(source_commit)" "$maintainer" "$(date -R)" | gzip -9n >"$share/doc/camwall/changelog.gz"
}

# packages_of GROUP: its lines of packages.txt, as a field of the control file.
packages_of() {
  awk -v group="$1" -v here="$1:$(uname -m)" '$1 == group || $1 == here { gsub(/\|/, " | ", $2); print $2 }' \
    "$root/scripts/packages.txt" | paste -s -d , - | sed 's/,/, /g'
}

add_control() {
  mkdir "$tree/DEBIAN"
  install "$root"/packaging/debian/{postinst,prerm,postrm} "$tree/DEBIAN"
  echo /etc/camwall/weston.ini >"$tree/DEBIAN/conffiles"
  (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$tree/DEBIAN/md5sums"
  # This machine's Java may need as new a C library as this machine has.
  cat >"$tree/DEBIAN/control" <<END
Package: camwall
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$tree/usr" | cut -f 1)
Depends: libc6 (>= $(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)), $(packages_of depends), $(packages_of wall)
Recommends: $(packages_of recommends)
Suggests: $(packages_of suggests)
Section: video
Priority: optional
Description: camera monitoring wall for security rooms
 camwall plays many RTSP, ONVIF and HTTP cameras on one or more screens, on a
 GPU or on the CPU alone. It says so when a picture is not live, and reports
 to Prometheus. This package carries its own Java and FFmpeg.
END
}

add_program
add_desktop_entry
add_units
add_manual
chmod -R u+w,go=rX "$tree"
add_control
package=$1/camwall_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
echo "$package"
