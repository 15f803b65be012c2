package dev.camwall.client.cli.process;

import dev.camwall.client.journal.PrivateFiles;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;

/**
 * A file that is rotated by size, and that only its owner can read. It is opened for each write, so it goes on after a full disk or a deletion. A write
 * may block, so only the log's thread calls.
 *
 * <p>Logback's RollingFileAppender would write on into a deleted file, give up on one that it cannot open at the start,
 * let one grow that it cannot rename, and misread a path with a percent sign.
 */
public final class LogFile extends OutputStream {
    static final long MAX_BYTES = 5_000_000;
    static final int OLDER_FILES = 3;

    private final File file;
    private final Consumer<String> onTrouble;
    private boolean failing;
    private boolean begun;

    /** {@code onTrouble} hears the cause once for each run of failed writes. */
    public LogFile(File file, Consumer<String> onTrouble) {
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
            boolean isNew = !file.exists();
            if (isNew) {
                create();
            }
            try (OutputStream out = new FileOutputStream(file, true)) {
                if (isNew || !begun || file.length() == 0) {
                    begun = true;
                    restrictAll();
                }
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

    private void create() {
        try {
            PrivateFiles.createNew(file.toPath());
        } catch (IOException | InvalidPathException notThisWay) {
            // Opening it comes next, and makes the file or gives the cause in better words.
        }
    }

    /** An earlier run or a tool such as logrotate may have left them open to all. A device or a pipe is left alone. */
    private void restrictAll() {
        for (int age = 0; age <= OLDER_FILES; age++) {
            File each = new File(age == 0 ? file.getPath() : file + "." + age);
            try {
                if (each.isFile()) {
                    PrivateFiles.restrict(each.toPath());
                }
            } catch (InvalidPathException unspellable) {
                // The locale cannot spell its name. A log is still better than none.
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
