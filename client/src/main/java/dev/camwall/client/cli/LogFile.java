package dev.camwall.client.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.apache.log4j.Level;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.RollingFileAppender;
import org.apache.log4j.helpers.LogLog;
import org.apache.log4j.helpers.OnlyOnceErrorHandler;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/**
 * A file that is rotated by size. It is opened for each write, so it goes on after a full disk or a deletion. A write
 * may block, so one thread makes them all. The JDK's FileHandler would write FILE.0 and never FILE.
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
        // The library complains on standard error, which comes back here.
        LogLog.setQuietMode(true);
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            // One character for each byte, there and back, so that any encoding passes unchanged.
            append(new String(bytes, offset, length, ISO_8859_1));
            failing = false;
        } catch (IOException failed) {
            if (!failing) {
                failing = true;
                onTrouble.accept(String.valueOf(failed.getMessage()));
            }
        }
    }

    private void append(String text) throws IOException {
        Trouble trouble = new Trouble();
        RollingFileAppender appender = new RollingFileAppender();
        appender.setLayout(new PatternLayout("%m"));
        appender.setEncoding(ISO_8859_1.name());
        appender.setErrorHandler(trouble);
        appender.setMaximumFileSize(MAX_BYTES);
        appender.setMaxBackupIndex(OLDER_FILES);
        try {
            appender.setFile(file.getPath(), true, false, 0);
            // Left to itself, the library lets a file grow that it cannot rename.
            if (file.length() >= MAX_BYTES) {
                appender.rollOver();
            }
            if (file.length() >= MAX_BYTES) {
                throw new IOException("it is full, and cannot be renamed");
            }
            appender.append(new LoggingEvent(null, null, 0, Level.INFO, text, null, null, null, null, null));
        } finally {
            appender.close();
        }
        if (trouble.cause != null) {
            throw new IOException(trouble.cause.getMessage(), trouble.cause);
        }
    }

    private static final class Trouble extends OnlyOnceErrorHandler {
        private @Nullable Exception cause;

        @Override
        public void error(String message, Exception failed, int code) {
            cause = failed;
        }
    }
}
