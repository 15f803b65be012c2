package dev.camwall.client.replay;

import java.nio.charset.Charset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Names that every file system and shell takes as they are. */
final class FileNames {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);
    /** At four bytes each, the whole name stays under 255. */
    private static final int MOST_CHARACTERS = 48;

    private FileNames() {}

    /** {@code system} is the encoding of file names, which is ASCII for a service that has no locale. */
    static String stem(String camera, ZonedDateTime time, Charset system) {
        StringBuilder kept = new StringBuilder();
        camera.codePoints()
                .limit(MOST_CHARACTERS)
                .mapToObj(Character::toString)
                .forEach(each -> kept.append(system.newEncoder().canEncode(each) ? each : "_"));
        String name = kept.toString().replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_").replaceAll("^_|_$", "");
        return (name.isEmpty() ? "camera" : name) + "_" + TIME.format(time);
    }
}
