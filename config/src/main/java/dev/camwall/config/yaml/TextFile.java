package dev.camwall.config.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads a small text file. Messages leave out its path, where a password may have been typed by mistake. */
public final class TextFile {
    private static final String WRONG_ENCODING =
            "the file is not in UTF-8, or UTF-16 with a BOM; save it with the UTF-8 encoding";

    private TextFile() {}

    /** The text without its BOM, and with every line break as a line feed. Throws {@link Mistake}. */
    public static String read(Path file, int maxKibibytes) {
        // Devices and pipes report no size, so the read itself is bounded.
        try (InputStream in = Files.newInputStream(file)) {
            return tidy(in.readNBytes(maxKibibytes * 1024 + 1), maxKibibytes);
        } catch (NoSuchFileException missing) {
            throw new Mistake(Mistake.NO_LINE, "no such file");
        } catch (AccessDeniedException denied) {
            throw unreadable(file, "no permission to read the file");
        } catch (IOException failed) {
            throw unreadable(file, "the file cannot be read");
        }
    }

    /** The same for what a program has read by itself. */
    public static String tidy(byte[] bytes, int maxKibibytes) {
        if (bytes.length > maxKibibytes * 1024) {
            throw new Mistake(Mistake.NO_LINE, "the file is larger than the limit of " + maxKibibytes + " KiB");
        }
        return decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Mistake unreadable(Path file, String cause) {
        return new Mistake(Mistake.NO_LINE, Files.isDirectory(file) ? "this is a folder, not a file" : cause);
    }

    private static String decode(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        int line = 1;
        // Reading by character tells the line at which decoding fails.
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            for (int c = reader.read(); c >= 0; c = reader.read()) {
                if (c == 0) {
                    throw new Mistake(line, WRONG_ENCODING);
                }
                line += c == '\n' ? 1 : 0;
                text.append((char) c);
            }
        } catch (IOException undecodable) {
            throw new Mistake(line, WRONG_ENCODING);
        }
        return text.toString();
    }
}
