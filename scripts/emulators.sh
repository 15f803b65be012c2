# shellcheck shell=bash
# The two emulated systems of ./emulate, which sets $root, $cache and $scratch.
# Each use_* fetches its system once, unpacks its archive, and sets the commands in $camwall and $java.

: "${root:?}" "${cache:?}" "${scratch:?}"

# A folder's name as people choose them.
home="$scratch/Видео стена (x86) & co"
arm_java=usr/lib/jvm/java-17-openjdk-arm64

# Java 21 crashes under Wine 8.
fetch_windows_java() {
  if ! command -v micromamba >/dev/null; then
    say "install micromamba, or set WINDOWS_JAVA_HOME to an unpacked Java 17 for Windows"
    exit 1
  fi
  say "fetching Java for Windows"
  rm -rf "$cache/windows.part"
  micromamba create --quiet --yes --prefix "$cache/windows.part" --platform win-64 \
    --override-channels --channel conda-forge --no-deps openjdk=17.0.15
  mv "$cache/windows.part" "$cache/windows"
}

use_windows() {
  require_packages wine
  [[ -n ${WINDOWS_JAVA_HOME:-} || -d $cache/windows ]] || fetch_windows_java
  local jdk=${WINDOWS_JAVA_HOME:-$cache/windows/Library/lib/jvm}
  # Wine would otherwise offer to download .NET and a browser, and add to the desktop's menus.
  export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  [[ -d $WINEPREFIX ]] || wineboot --init &>"$scratch/wineboot.log"
  unzip -q "$1.zip" -d "$scratch/archive"
  ln -s "$scratch"/archive/* "$scratch/program"
  cp -Rl "$scratch"/archive/* "$home"
  # A Western Windows, whose code page has no Cyrillic.
  camwall=(env LC_ALL=C.UTF-8 "JAVA_HOME=Z:${jdk//\//\\}" wine "$home/bin/camwall.exe")
  java=(wine "$jdk/bin/java.exe" -cp '../program/lib/*;../example')
}

# Debian's Java and what packages.txt lists for a wall, unpacked and not installed.
fetch_arm_system() {
  local part=$cache/arm64.part packages link program
  packages=$(awk '$1 == "wall" || $1 == "wall:aarch64" { printf ",%s", $2 }' "$root/scripts/packages.txt")
  say "fetching Debian 12 for 64-bit Arm"
  rm -rf "$part"
  mkdir -p "$part/va"
  mmdebstrap --quiet --variant=extract --architectures=arm64 "--include=openjdk-17-jre-headless$packages" bookworm - |
    tar -x --exclude=./dev -C "$part"
  while IFS= read -r link; do
    ln -sfn "$cache/arm64$(readlink "$link")" "$link"
  done < <(find "$part" -type l -lname '/*')
  # The kernel need not know Arm programs, even for Java to start another Java.
  for program in "$arm_java"/{bin/java,lib/jspawnhelper}; do
    mv "$part/$program" "$part/$program.arm64"
    printf '#!/usr/bin/env bash\nexec qemu-aarch64-static -L %q %q "$@"\n' "$cache/arm64" "$cache/arm64/$program.arm64" \
      >"$part/$program"
    chmod +x "$part/$program"
  done
  # Off the usual path, so that one step can do without them.
  mv "$part"/usr/lib/aarch64-linux-gnu/libva*.so* "$part/va"
  mv "$part" "$cache/arm64"
}

# shellcheck disable=SC2034 # ./emulate reads them.
use_arm64() {
  require_packages qemu
  [[ -d $cache/arm64 ]] || fetch_arm_system
  mkdir -p "$home"
  # A Raspberry Pi 4's processor. QEMU's default has extensions that it emulates slowly.
  export QEMU_CPU=cortex-a72 QEMU_SET_ENV=LD_LIBRARY_PATH=$cache/arm64/va
  tar -xf "$1.tar.gz" --strip-components=1 -C "$home"
  ln -s "$home" "$scratch/program"
  # With no locale, as in a service.
  camwall=(env LC_ALL=C "JAVA_HOME=$cache/arm64/$arm_java" "$home/bin/camwall")
  java=("$cache/arm64/$arm_java/bin/java" -XX:TieredStopAtLevel=1 -cp '../program/lib/*:../example')
}
