package dev.camwall.decoder.fetch;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;

/** A container's pieces, on their way from a network loop to the thread that demuxes them. */
public final class PacketPipe implements ByteSource {
    private static final int MAX_BYTES = 16 << 20;

    private final Deque<AccessUnit> waiting = new ArrayDeque<>();
    private final Deque<Long> gapPositions = new ArrayDeque<>();
    private long waitingBytes;
    private int readOfFirst;
    private long position;
    private long firstArrivalNanos;
    private boolean closed;

    /** Takes ownership, and never waits. Throws if the reader has fallen too far behind. */
    public synchronized void add(AccessUnit piece) {
        if (closed) {
            piece.close();
            return;
        }
        waiting.addLast(piece);
        waitingBytes += piece.sizeBytes();
        notifyAll();
        if (waitingBytes > MAX_BYTES) {
            throw FaultException.overLimit("a backlog", MAX_BYTES);
        }
    }

    /** One piece at a time, so that the demuxer is never far past the picture that it gives. */
    @Override
    public synchronized int read(ByteBuffer into) {
        while (waiting.isEmpty() && !closed) {
            try {
                wait();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                close();
            }
        }
        if (closed) {
            throw new CancellationException();
        }
        AccessUnit piece = waiting.getFirst();
        if (position == 0) {
            firstArrivalNanos = piece.arrivalNanos();
        }
        if (piece.afterLoss() && readOfFirst == 0) {
            gapPositions.addLast(position);
        }
        int count = ByteSource.move(piece.data().slice().position(readOfFirst), into);
        position += count;
        waitingBytes -= count;
        readOfFirst += count;
        if (readOfFirst == piece.sizeBytes()) {
            waiting.removeFirst().close();
            readOfFirst = 0;
        }
        return count;
    }

    /** That of the first piece, once it has been read. */
    public synchronized long firstArrivalNanos() {
        return firstArrivalNanos;
    }

    /** Whether packets were lost in what has been read since that position. Ask with positions that do not fall. */
    public synchronized boolean hasGapAfter(long start) {
        while (!gapPositions.isEmpty() && gapPositions.getFirst() <= start) {
            gapPositions.removeFirst();
        }
        return !gapPositions.isEmpty();
    }

    /** Any thread. */
    @Override
    public synchronized void close() {
        closed = true;
        waiting.forEach(AccessUnit::close);
        waiting.clear();
        notifyAll();
    }
}
