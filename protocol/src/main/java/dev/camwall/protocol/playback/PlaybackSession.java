package dev.camwall.protocol.playback;

import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.nal.FieldPairing;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtsp.Playback;
import dev.camwall.protocol.rtsp.RtspPlaybacks;
import dev.camwall.protocol.wire.Headers;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One RTSP session of a read. Its connection's loop calls, except to open and close it, and a demuxer's thread with its pictures. */
final class PlaybackSession implements Playback, StreamListener {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** After a picture that the recorder has marked as the last before a gap. */
    private static final long QUIET_AT_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private static final int STALL_SECONDS = 10;

    /** Completes when no more is wanted or the recorder has no more, or else with the fault. */
    final CompletableFuture<Optional<StreamFault>> ended = new CompletableFuture<>();

    private final PlaybackRequest request;
    private final CaptureTimes times;
    private final UnitSelector units;
    private final Supplier<CompletableFuture<Void>> room;
    private final NanoClock clock;
    private final Consumer<PlaybackSession> onQuiet;
    private final CompletableFuture<StreamSource.Connection> connection = new CompletableFuture<>();
    private long heardNanos;
    private boolean toldQuiet;
    private volatile boolean atGap;

    /** A demuxer's source does not say that it plays. */
    private boolean inContainer = true;

    private @Nullable Long lastTakenNanos;

    /** {@code onQuiet} hears once of each silence, and must not block. */
    PlaybackSession(
            PlaybackRequest request,
            CaptureTimes times,
            UnitSelector units,
            Supplier<CompletableFuture<Void>> room,
            NanoClock clock,
            Consumer<PlaybackSession> onQuiet) {
        this.request = request;
        this.times = times;
        this.units = units;
        this.room = room;
        this.clock = clock;
        this.onQuiet = onQuiet;
    }

    void open(RtspPlaybacks playbacks) {
        connection.complete(
                FieldPairing.around(playbacks.of(request.url(), this)).open(this));
    }

    CompletableFuture<Void> close() {
        return connection.thenCompose(StreamSource.Connection::close);
    }

    @Override
    public Map<String, String> setupHeaders() {
        return request.setupHeaders();
    }

    @Override
    public Map<String, String> playHeaders() {
        return request.playHeaders();
    }

    @Override
    public void onPlayReply(Headers headers) {
        times.onPlayReply(headers);
        heardNanos = clock.nanos();
    }

    @Override
    public void onPlaying(Track track) {
        if (track.codec().isContainer()) {
            throw new FaultException(
                    Cause.UNSUPPORTED_CODEC,
                    "the recorder sends its recordings as an MPEG program or transport stream");
        }
        inContainer = false;
        heardNanos = clock.nanos();
    }

    @Override
    public long captureNanos(RtpPacket packet, int clockRate) {
        heardNanos = packet.arrivalNanos();
        toldQuiet = false;
        return times.captureNanos(packet, clockRate);
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        if (inContainer && lastTakenNanos != null && times.isJump(unit.arrivalNanos() - lastTakenNanos)) {
            onFault(CaptureTimes.JUMP);
        }
        lastTakenNanos = unit.arrivalNanos();
        if (ended.isDone()) {
            unit.close();
            return;
        }
        int flags = times.takeFlags(unit.arrivalNanos());
        boolean afterBreak = atGap || (flags & CaptureTimes.DISCONTINUITY) != 0;
        atGap = (flags & CaptureTimes.BEFORE_GAP) != 0;
        units.add(unit, times.instantOf(unit.arrivalNanos()), afterBreak);
        if (units.isAtLimit() || (flags & CaptureTimes.TERMINAL) != 0) {
            ended.complete(Optional.empty());
        }
    }

    @Override
    public CompletableFuture<Void> room() {
        return room.get();
    }

    @Override
    public void onTick(boolean heldBack) {
        long now = clock.nanos();
        if (heldBack) {
            heardNanos = now;
        } else if (now - heardNanos >= TimeUnit.SECONDS.toNanos(STALL_SECONDS)) {
            throw new FaultException(Cause.NO_ANSWER, "the recorder sent no video for " + STALL_SECONDS + " s");
        } else if (!toldQuiet && now - heardNanos >= (atGap ? QUIET_AT_GAP_NANOS : QUIET_NANOS)) {
            toldQuiet = true;
            onQuiet.accept(this);
        }
    }

    @Override
    public void onFault(StreamFault fault) {
        ended.complete(Optional.of(fault));
    }
}
