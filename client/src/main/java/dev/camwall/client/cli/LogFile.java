package dev.camwall.client.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;

/**
 * A file that is rotated by size. It is opened for each write, so it goes on after a full disk or a deletion. A write
 * may block, so only the log's thread calls.
 *
 * <p>Logback's RollingFileAppender would write on into a deleted file, give up on one that it cannot open at the start,
 * let one grow that it cannot rename, and misread a path with a percent sign.
 */
final class LogFile extends OutputStream {
    static final long MAX_BYTES = 5_000_000;
    static final int OLDER_FILES = 3;

    private final File file;
    private final Consumer<String> onTrouble;
    private boolean failing;

    /** {@code onTrouble} hears the cause once for each run of failed writes. */
    LogFile(File file, Consumer<String> onTrouble) {
        this.file = file;
        this.onTrouble = onTrouble;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (file.length() >= MAX_BYTES) {
                rotate();
            }
            try (OutputStream out = new FileOutputStream(file, true)) {
                out.write(bytes, offset, length);
            }
            failing = false;
        } catch (IOException failed) {
            if (!failing) {
                failing = true;
                onTrouble.accept(String.valueOf(failed.getMessage()));
            }
        }
    }

    private void rotate() throws IOException {
        try {
            for (int age = OLDER_FILES - 1; age >= 0; age--) {
                Path older = Path.of(age == 0 ? file.getPath() : file + "." + age);
                if (Files.exists(older)) {
                    Files.move(older, Path.of(file + "." + (age + 1)), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException failed) {
            throw new IOException("it is full, and cannot be renamed", failed);
        }
    }
}
