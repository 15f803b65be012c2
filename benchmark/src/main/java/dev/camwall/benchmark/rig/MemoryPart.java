package dev.camwall.benchmark.rig;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a mapping of camwall's process holds, as far as its line in Linux's {@code smaps} tells. The first that fits counts. */
public enum MemoryPart {
    CLASS_ARCHIVE("Archived classes", ".*\\.jsa"),
    JVM("The JVM's own files", ".*/(lib(jvm|java|jimage|net|nio|zip|management\\w*)\\.so|modules)"),
    MESA("Mesa and LLVM", ".*/(lib(LLVM|gallium|GL|EGL|glapi|z3|icu|xml2|drm_)[^/]*|\\w+_dri\\.so)"),
    FFMPEG("FFmpeg's libraries", ".*/lib(jni)?(av|sw|javacpp)[^/]*"),
    WINDOW("The window's pixels", ".*(/SYSV|/memfd:).*"),
    OTHER_FILES("Other libraries", ".* /.*"),
    /** A heap as small as the wall's lies in the first 4 GiB, where nothing else does. */
    HEAP("Java's heap", "\\p{XDigit}{8}-.*"),
    COMPILED("Compiled code", "\\S+ r.xp .*"),
    NATIVE("Frames, buffers, other classes and stacks", ".*");

    private static final Pattern MAPPING = Pattern.compile("\\p{XDigit}+-\\p{XDigit}+ .*");
    private static final Pattern RESIDENT = Pattern.compile("Rss: +(\\d+) kB");

    private final String title;
    private final Pattern mapping;

    MemoryPart(String title, String mapping) {
        this.title = title;
        this.mapping = Pattern.compile(mapping);
    }

    public String title() {
        return title;
    }

    /** Resident memory, from the lines of {@code smaps}. */
    public static Map<MemoryPart, Double> mebibytes(List<String> smaps) {
        Map<MemoryPart, Double> sums = new EnumMap<>(MemoryPart.class);
        MemoryPart part = NATIVE;
        for (String line : smaps) {
            Matcher resident = RESIDENT.matcher(line);
            if (resident.matches()) {
                sums.merge(part, Long.parseLong(resident.group(1)) / 1024.0, Double::sum);
            } else if (MAPPING.matcher(line).matches()) {
                part = Stream.of(values())
                        .filter(each -> each.mapping.matcher(line).matches())
                        .findFirst()
                        .orElseThrow();
            }
        }
        return sums;
    }
}
