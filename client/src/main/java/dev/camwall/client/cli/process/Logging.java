package dev.camwall.client.cli.process;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.encoder.EncoderBase;
import dev.camwall.media.base.Progress;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Sets up Logback for the command line. Each copy of the log has a thread of its own, and drops what does not fit in its
 * queue. A paused terminal or a full pipe would otherwise stop whichever thread logs next, and with it the wall.
 *
 * <p>It is no Logback service or file, so that a program which embeds a wall does not get it. Any thread may call.
 */
final class Logging implements AutoCloseable {
    private static final int MAX_WAITING_EVENTS = 4096;
    /** This logger's events carry bytes, which are written unchanged. */
    private static final String VERBATIM = "camwall.verbatim";

    private final LoggerContext context;
    private final Logger root;
    private final List<Progress> threads = new CopyOnWriteArrayList<>();

    Logging(LoggerContext context) {
        this.context = context;
        root = context.getLogger(Logger.ROOT_LOGGER_NAME);
    }

    /** Drops Logback's default, which writes everything to standard output. */
    void reset() {
        context.reset();
        root.setLevel(Level.toLevel(System.getProperty("camwall.log.level"), Level.INFO));
    }

    /** Closing waits at most {@code closeMillis} for this copy, which must be above 0. */
    void copyTo(OutputStream out, int closeMillis) {
        AtomicBoolean tookOne = new AtomicBoolean();
        OutputStreamAppender<ILoggingEvent> writer = new OutputStreamAppender<>() {
            @Override
            protected void append(ILoggingEvent event) {
                // Logback has no setting for the name of its thread.
                Thread.currentThread().setName("camwall-log");
                tookOne.set(true);
                super.append(event);
            }
        };
        writer.setContext(context);
        writer.setEncoder(new LineEncoder());
        writer.setOutputStream(out);
        writer.start();

        AsyncAppender queue = new AsyncAppender();
        queue.setContext(context);
        queue.setQueueSize(MAX_WAITING_EVENTS);
        queue.setDiscardingThreshold(0);
        queue.setNeverBlock(true);
        queue.setMaxFlushTime(closeMillis);
        queue.addAppender(writer);
        queue.start();
        root.addAppender(queue);
        threads.add(() -> tookOne.getAndSet(false) || queue.getNumberOfElementsInQueue() == 0);
    }

    /** For standard error, so that a command's last words reach every copy, in order with the log. */
    PrintStream verbatim() {
        Logger logger = context.getLogger(VERBATIM);
        OutputStream events = new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                logger.error("", Arrays.copyOfRange(bytes, offset, offset + length));
            }
        };
        return new PrintStream(events, true, StandardCharsets.UTF_8);
    }

    List<Progress> threads() {
        return List.copyOf(threads);
    }

    /** Synchronized, since Logback lets a second caller return before the queues are written. */
    @Override
    public synchronized void close() {
        root.detachAndStopAllAppenders();
    }

    /** Spares the start Logback's pattern parser and its converters. */
    private static final class LineEncoder extends EncoderBase<ILoggingEvent> {
        private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS");

        @Override
        public byte[] encode(ILoggingEvent event) {
            if (event.getLoggerName().equals(VERBATIM)) {
                return (byte[]) event.getArgumentArray()[0];
            }
            IThrowableProxy thrown = event.getThrowableProxy();
            String text = TIME.format(event.getInstant().atZone(ZoneId.systemDefault())) + " " + event.getLevel() + " "
                    + event.getFormattedMessage() + System.lineSeparator()
                    + (thrown == null ? "" : ThrowableProxyUtil.asString(thrown));
            return text.getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public byte[] headerBytes() {
            return new byte[0];
        }

        @Override
        public byte[] footerBytes() {
            return new byte[0];
        }
    }
}
