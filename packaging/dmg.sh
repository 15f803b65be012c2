#!/usr/bin/env bash
# dmg.sh FOLDER: makes the distribution into a macOS program with its own Java, by jpackage. ./package calls it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck source=packaging/bundle.sh
. "$root/packaging/bundle.sh"

output=$(cd "$1" && pwd)
version=$(built_version)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

link_runtime "$work/runtime"
"$work/runtime/bin/java" -Xshare:dump >/dev/null # Java's own classes, which jlink leaves unarchived.
copy_libraries "$work/input"
# jpackage puts only jars on the class path, so a jar has to name the folder.
echo 'Class-Path: natives/' >"$work/manifest"
"$JAVA_HOME/bin/jar" -cfm "$work/input/natives.jar" "$work/manifest"
copy_manual "$work/input/manual"
platform=$(basename "$work"/input/natives/org/bytedeco/ffmpeg/*)
name=camwall-$version-${platform/macosx/macos}

jpackage=("$JAVA_HOME/bin/jpackage" --name camwall --description "A camera monitoring wall" --dest "$work/made"
  --runtime-image "$work/runtime" --input "$work/input"
  --main-jar "camwall-client-$version.jar" --main-class dev.camwall.client.cli.Main)
while read -r flag; do
  [[ $flag != -* ]] || jpackage+=(--java-options "$flag")
done <"$work/input/jvm.options"

# On macOS, jpackage refuses a version that begins with 0.
"${jpackage[@]}" --type dmg --app-version "${version/#0.*/1}" --mac-package-identifier dev.camwall \
  --java-options -XstartOnFirstThread
mv "$work"/made/*.dmg "$output/$name.dmg"
echo "$output/$name.dmg"
