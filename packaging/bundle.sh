# shellcheck shell=bash
# The parts of a package that carries its own Java. The caller sets $root to the checkout, and has built it.

: "${root:?}"
# shellcheck source=scripts/build.sh
. "$root/scripts/build.sh"
select_java jlink || { say "found no JDK 17 or later with jlink. Install one, or set JAVA_HOME."; exit 1; }

# link_runtime FOLDER. It keeps bin/java, which reads the site map's floors.
link_runtime() {
  local modules
  modules=$(awk '/^[a-z]/ { print $1 }' "$root/packaging/modules.txt" | paste -s -d , -)
  "$JAVA_HOME/bin/jlink" -J-XX:TieredStopAtLevel=1 --add-modules "$modules" --include-locales=en,de,fr,es,pt,zh \
    --strip-java-debug-attributes --no-header-files --no-man-pages --output "$1"
}

# copy_libraries FOLDER: the distribution's lib/, with the native libraries out of their jars.
# A library that is a plain file on the class path is loaded where it lies, so the program needs no folder to write to.
copy_libraries() (
  mkdir -p "$1/natives"
  cd "$1/natives" || exit
  cp "$root/$distribution"/lib/{*.jar,jvm.options} ..
  for jar in ../*-natives-*.jar ../{ffmpeg,javacpp}-*-{x86_64,arm64}.jar; do
    [[ -e $jar ]] || continue
    "$JAVA_HOME/bin/jar" -xf "$jar"
    rm "$jar"
  done
  # FFmpeg's programs and devices are never loaded, and would need more of the system. Its filters serve only VAAPI.
  rm -rf META-INF org/bytedeco/ffmpeg/*/{ffmpeg*,ffprobe*,*avdevice*} org/bytedeco/ffmpeg/{windows,macosx}-*/*avfilter*
  # SQLite's jar has every processor of its system. FFmpeg's tells which one this package is for.
  processor=$(basename org/bytedeco/ffmpeg/*)
  processor=${processor##*-}
  for folder in org/sqlite/native/*/*; do
    [[ $folder =~ /(Linux|Mac|Windows)/${processor/arm64/aarch64}$ ]] || rm -r "$folder"
  done
  find org/sqlite -type d -empty -delete
)

# copy_manual FOLDER
copy_manual() {
  mkdir -p "$1"
  cp -R "$root"/{README.md,CHANGELOG.md,LICENSE,docs,client/src/dist/wall.example.yaml} "$root/$distribution/licenses" "$1"
}
