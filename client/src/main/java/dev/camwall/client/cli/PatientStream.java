package dev.camwall.client.cli;

import dev.camwall.client.health.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Writes on a thread of its own, and drops what does not fit. A paused terminal or a full pipe would otherwise stop
 * whichever thread logs next, and with it the wall.
 */
final class PatientStream extends OutputStream implements Progress {
    private static final int MAX_WAITING_WRITES = 4096;

    private final OutputStream out;
    private final long closeMillis;
    private final AtomicBoolean wroteOne = new AtomicBoolean();
    private final BlockingQueue<Runnable> waiting = new ArrayBlockingQueue<>(MAX_WAITING_WRITES);

    PatientStream(OutputStream out, long closeMillis) {
        this.out = out;
        this.closeMillis = closeMillis;
        Thread writer = new Thread(this::drain, "camwall-log");
        writer.setDaemon(true);
        writer.start();
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        byte[] copy = Arrays.copyOfRange(bytes, offset, offset + length);
        waiting.offer(() -> pass(copy));
    }

    private void pass(byte[] bytes) {
        try {
            out.write(bytes);
            out.flush();
        } catch (IOException closed) {
            // There is nowhere left to say so.
        }
    }

    private void drain() {
        try {
            while (true) {
                waiting.take().run();
                wroteOne.set(true);
            }
        } catch (InterruptedException exiting) {
            Thread.currentThread().interrupt();
        }
    }

    /** Whether it has written anything since the last call, or has nothing to write. */
    @Override
    public boolean hasMoved() {
        return wroteOne.getAndSet(false) || waiting.isEmpty();
    }

    /** Waits a moment for what has been written. */
    @Override
    public void close() {
        CompletableFuture<Void> written = new CompletableFuture<>();
        waiting.offer(() -> written.complete(null));
        written.completeOnTimeout(null, closeMillis, TimeUnit.MILLISECONDS).join();
    }
}
