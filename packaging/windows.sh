#!/usr/bin/env bash
# windows.sh FOLDER: zips the distribution, camwall.exe and a Java of its own, laid out as the archive is.
# ./package calls it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck source=packaging/bundle.sh
. "$root/packaging/bundle.sh"

package=$(cd "$1" && pwd)/camwall-$(built_version)-windows-x86_64-app.zip
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
home=$work/camwall

install -D "$root/client/target/camwall.exe" "$home/bin/camwall.exe"
copy_libraries "$home/lib"
copy_manual "$home"
link_runtime "$home/runtime"
"$home/runtime/bin/java" -Xshare:dump >/dev/null # Java's own classes, which jlink leaves unarchived.
"$JAVA_HOME/bin/jar" -cMf "$package" -C "$work" camwall
echo "$package"
