package dev.camwall.renderer.site.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A floor's file and those that it refers to, mapped into memory under one limit. */
public final class Folder {
    private static final ByteBuffer BYTE_ORDER_MARK = UTF_8.encode("\ufeff");

    private final Path main;
    private final LongConsumer opened;
    private final Consumer<Path> sought;
    private final Map<Path, ByteBuffer> mapped = new HashMap<>();
    private long totalBytes;

    /**
     * @param opened is told the size of each file, before it is read
     * @param sought is told of each place where another file is looked for, before that
     */
    public Folder(Path main, LongConsumer opened, Consumer<Path> sought) {
        this.main = main.toAbsolutePath();
        this.opened = opened;
        this.sought = sought;
    }

    public ByteBuffer main() throws BadFileException {
        try {
            return map(main);
        } catch (IOException failure) {
            throw FileKind.unreadable(failure);
        }
    }

    /** The main file's name, up to its last dot. */
    public String stem() {
        String path = main.toUri().getPath();
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }

    /**
     * Null if it is missing, unreadable or no plain file. Exporters write Windows paths, URL escapes, and folders of
     * their own machine, so the bare name is tried too.
     */
    public @Nullable ByteBuffer find(String reference) throws BadFileException {
        String path = reference.replace('\\', '/');
        for (String name : new String[] {path, unescaped(path), path.substring(path.lastIndexOf('/') + 1)}) {
            ByteBuffer bytes = mapIfPlain(name);
            if (bytes != null) {
                return bytes;
            }
        }
        return null;
    }

    public static ByteBuffer withoutByteOrderMark(ByteBuffer text) {
        int length = BYTE_ORDER_MARK.limit();
        boolean marked = text.limit() >= length && text.slice(0, length).equals(BYTE_ORDER_MARK);
        return marked ? text.slice(length, text.limit() - length) : text;
    }

    private static String unescaped(String path) {
        try {
            return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException plainPercentSign) {
            return path;
        }
    }

    private @Nullable ByteBuffer mapIfPlain(String name) throws BadFileException {
        // Only through a URI does Java reach a name that the locale cannot spell.
        String escaped = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
        String uri = main.toUri().toString();
        String base = name.startsWith("/") ? "file://" : uri.substring(0, uri.lastIndexOf('/') + 1);
        try {
            Path file = Path.of(URI.create(base + escaped.replaceAll("/+", "/")));
            sought.accept(file);
            return Files.isRegularFile(file) ? map(file.toRealPath()) : null;
        } catch (IOException | IllegalArgumentException unusable) {
            return null;
        }
    }

    private ByteBuffer map(Path file) throws IOException, BadFileException {
        ByteBuffer bytes = mapped.get(file);
        if (bytes == null) {
            try (FileChannel channel = FileChannel.open(file)) {
                long size = channel.size();
                Limits.checkBytes(totalBytes + size);
                totalBytes += size;
                opened.accept(size);
                bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, size);
            }
            mapped.put(file, bytes);
        }
        return bytes.duplicate();
    }
}
