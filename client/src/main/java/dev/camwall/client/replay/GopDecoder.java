package dev.camwall.client.replay;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.time.Instant;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decodes its way to any picture of a cache, one unit at a time. Its player's lane only. */
final class GopDecoder implements AutoCloseable {
    enum Progress {
        WORKING,
        /** The picture comes out only after units that are still on their way. */
        STARVED,
        /** {@link #nearest} is the picture, or the nearest that can be decoded. */
        REACHED
    }

    record Decoded(DecodedFrame frame, Instant taken) {}

    /** Well past the 16 pictures that a decoder may hold back. */
    private static final int REMEMBERED = 64;
    /** With more of a GOP left than this, it is quicker to start again at the next. */
    private static final int FEW_UNITS = 4;

    private final GopCache cache;
    private final NavigableMap<Instant, Decoded> decoded = new TreeMap<>();
    private final Instant[] takenBySerial = new Instant[REMEMBERED];
    private Decoders decoders;
    private @Nullable VideoDecoder decoder;
    private boolean onHardware;
    private boolean lenient;
    private long serial;
    private long keptBytes;
    // Since it last started at a key frame: the GOPs that it has been given, and what has come out.
    private @Nullable Gop gop;
    private @Nullable Gop previousGop;
    private int nextUnit;
    private Instant skippedBefore = Instant.MIN;
    private Instant firstKept = Instant.MIN;
    private boolean ended;
    private Gop.@Nullable Entry aimedAt;

    /** Borrows the cache. */
    GopDecoder(GopCache cache, Decoders decoders) {
        this.cache = cache;
        this.decoders = decoders;
    }

    /** So many bytes of the pictures before a goal are kept, for going backwards. */
    void keep(long bytes) {
        keptBytes = bytes;
    }

    /** Of the pictures that it keeps for going backwards, and not of the few that any decoder has. */
    long bytes() {
        return Math.min(keptBytes, bytesBeyondOne());
    }

    private long bytesBeyondOne() {
        return decoded.isEmpty()
                ? 0
                : (decoded.size() - 1) * sizeOf(decoded.firstEntry().getValue());
    }

    private static long sizeOf(Decoded picture) {
        var shape = picture.frame().picture();
        return (long) shape.width() * shape.height() * (shape.deep() ? 6 : 3) / 2;
    }

    boolean isOnHardware() {
        return onHardware;
    }

    /** @param moreComes whether the cache's last GOP may grow */
    Progress advance(Gop.Entry goal, boolean moreComes) {
        // Asked once for each goal, or one that cannot be decoded would be tried for ever.
        if (gop == null || gop.isClosed() || (!goal.equals(aimedAt) && !leadsTo(gop, goal))) {
            startAt(cache.firstNeededFor(goal));
        }
        aimedAt = goal;
        trim(goal.taken());
        Gop from = gop;
        if (from == null || ended || decoded.ceilingKey(goal.taken()) != null) {
            return Progress.REACHED;
        }
        if (nextUnit < Math.min(from.size(), from.damagedFrom)) {
            decode(from.get(nextUnit++), goal);
        } else if (from.next != null && (nextUnit == from.size() || from.next == goal.gop())) {
            previousGop = from;
            gop = from.next;
            nextUnit = 0;
        } else if (moreComes && nextUnit == from.size() && isLast(from)) {
            return Progress.STARVED;
        } else {
            drain();
        }
        return Progress.WORKING;
    }

    private boolean isLast(Gop some) {
        Gop.Entry newest = cache.newest();
        return newest != null && newest.gop() == some;
    }

    /** Valid until the next call. */
    @Nullable
    Decoded nearest(Instant time) {
        Decoded before = Gop.valueOf(decoded.floorEntry(time));
        return before != null ? before : Gop.valueOf(decoded.firstEntry());
    }

    private boolean leadsTo(Gop gop, Gop.Entry goal) {
        if (decoded.containsKey(goal.taken())) {
            return true;
        }
        if (goal.taken().isBefore(firstKept) || goal.taken().isBefore(skippedBefore)) {
            return false;
        }
        if (goal.gop() == gop) {
            return !ended || goal.index() < nextUnit || goal.index() >= gop.damagedFrom;
        }
        return goal.gop() == previousGop
                || (!ended
                        && goal.gop() == gop.next
                        && (gop.size() - nextUnit <= FEW_UNITS || cache.firstNeededFor(goal) == gop));
    }

    private void startAt(Gop first) {
        // A hardware decoder lends its pictures from a small pool, so none of them can be kept.
        boolean hardware = keptBytes == 0 && !lenient && decoders.backend() != Backend.SOFTWARE;
        AccessUnit key = first.key().unit();
        if (hardware != onHardware || gop == null || !gop.key().unit().track().equals(key.track())) {
            closeDecoder();
        }
        if (decoder != null) {
            decoder.restartAt(key);
        }
        onHardware = hardware;
        forgetPictures();
        gop = first;
        previousGop = null;
        nextUnit = 0;
        skippedBefore = Instant.MIN;
        firstKept = first.start();
        ended = false;
    }

    private void decode(Gop.Entry entry, Gop.Entry goal) {
        AccessUnit unit = entry.unit();
        if (keptBytes == 0
                && unit.role() == AccessUnit.Role.DISPOSABLE
                && entry.taken().isBefore(goal.taken())) {
            skippedBefore = goal.taken();
            return;
        }
        try {
            if (decoder == null) {
                var codec = unit.track().codec();
                decoder = lenient
                        ? decoders.openLenient(codec)
                        : onHardware ? decoders.open(codec) : decoders.openOnCpu(codec);
            }
            takenBySerial[(int) (++serial % REMEMBERED)] = entry.taken();
            decoder.decode(unit, new Stamp(serial, entry.takenNanos(), 0), this::onPicture);
        } catch (FfmpegException damaged) {
            onFailed(entry);
        }
    }

    private void onFailed(Gop.Entry entry) {
        if (leaveHardware()) {
            return;
        }
        closeDecoder();
        if (!lenient && entry.index() == 0) {
            lenient = true;
            gop = null;
        } else {
            entry.gop().damagedFrom = entry.index();
            ended = true;
        }
    }

    private void onPicture(DecodedFrame frame) {
        Instant taken = takenBySerial[(int) (frame.stamp().serial() % REMEMBERED)];
        Decoded twin = decoded.put(taken, new Decoded(frame, taken));
        if (twin != null) {
            twin.frame().close();
        }
    }

    private void drain() {
        ended = true;
        try {
            if (decoder != null) {
                decoder.drain(this::onPicture);
            }
        } catch (FfmpegException damaged) {
            // On the CPU, the pictures before the damaged one have been taken.
            leaveHardware();
        }
        closeDecoder();
    }

    /** After a failure, which may be the driver's, the CPU seeks the same picture anew. False if it was decoding already. */
    boolean leaveHardware() {
        if (!onHardware) {
            return false;
        }
        decoders = Decoders.software();
        onHardware = false;
        closeDecoder();
        gop = null;
        return true;
    }

    private void trim(Instant goal) {
        while (decoded.size() > 1 && (onHardware || bytesBeyondOne() > keptBytes)) {
            Instant second = decoded.higherKey(decoded.firstKey());
            if (second == null || second.isAfter(goal)) {
                return;
            }
            decoded.pollFirstEntry().getValue().frame().close();
            firstKept = second;
        }
    }

    private void forgetPictures() {
        decoded.values().forEach(picture -> picture.frame().close());
        decoded.clear();
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    @Override
    public void close() {
        closeDecoder();
        forgetPictures();
    }
}
