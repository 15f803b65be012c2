package dev.camwall.media.base;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** How this system spells the names of files. */
public final class FileNames {
    /**
     * What a name can hold, and how FFmpeg wants it. Windows keeps names in Unicode whatever its code page is, and FFmpeg
     * converts them from UTF-8. Elsewhere a name is bytes, which Java makes with the encoding of this property.
     */
    public static final Charset ENCODING = System.getProperty("os.name").startsWith("Windows")
            ? StandardCharsets.UTF_8
            : Charset.forName(System.getProperty("sun.jnu.encoding"));

    private FileNames() {}
}
