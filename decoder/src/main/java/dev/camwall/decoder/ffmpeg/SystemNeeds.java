package dev.camwall.decoder.ffmpeg;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says what the system lacks when FFmpeg does not load. JavaCPP's own error names the library that it was loading, and
 * has the dynamic linker's words only as a cause. The versions are those that the bundled libraries declare.
 */
final class SystemNeeds {
    private static final int OLDEST_MACOS = 15;
    private static final Pattern ABSENT = Pattern.compile("(lib[\\w+-]+)\\.so\\.(\\d+): cannot open shared object");
    private static final Pattern TOO_OLD = Pattern.compile("version `((?:GLIBC|GLIBCXX|CXXABI)_[\\d.]+)' not found");

    private SystemNeeds() {}

    /** The last two are the properties {@code os.name} and {@code os.version}. */
    static String explain(LinkageError failed, String system, String version) {
        Throwable first = failed;
        while (first.getCause() != null) {
            first = first.getCause();
        }
        String linker = String.valueOf(first.getMessage());
        Matcher absent = ABSENT.matcher(linker);
        if (absent.find()) {
            return "FFmpeg needs %1$s.so.%2$s, which this system lacks. On Debian and Ubuntu, install %1$s%2$s"
                    .formatted(absent.group(1), absent.group(2));
        }
        Matcher tooOld = TOO_OLD.matcher(linker);
        if (tooOld.find()) {
            return "FFmpeg needs a Linux as new as Debian 12 or Ubuntu 22.04, and this one lacks " + tooOld.group(1);
        }
        if (system.startsWith("Mac") && Integer.parseInt(version.split("\\.")[0]) < OLDEST_MACOS) {
            return "FFmpeg needs macOS " + OLDEST_MACOS + " or later, and this is " + version;
        }
        return "FFmpeg does not load on " + system + " with Java for " + System.getProperty("os.arch") + ": " + linker;
    }
}
