package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Timeline;
import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Gathers NAL units of either codec into pictures, and hands on the whole ones. */
final class Assembler implements AutoCloseable {
    private static final int NO_NAL = -1;

    private final Track track;
    private final NalSyntax syntax;
    private final ParameterSets sets;
    private final UnitBuffer unit;
    private final Timeline timeline;
    private final Consumer<AccessUnit> out;
    private final FrameNumCheck frameNums = new FrameNumCheck();

    private int rtpTime;
    private long arrivalNanos;
    private int openNalOffset = NO_NAL;
    private int delimiterBytes;
    private boolean hasSlice;
    private boolean key;
    private boolean recoveryPoint;
    private boolean referenced;
    private boolean damaged;
    private boolean afterLoss;

    /** After a gap, and on joining a stream, the next slice may be from the middle of a picture. */
    private boolean startInDoubt = true;

    Assembler(Track track, NalSyntax syntax, ParameterSets sets, UnitBuffer unit, Consumer<AccessUnit> out) {
        this.track = track;
        this.syntax = syntax;
        this.sets = sets;
        this.unit = unit;
        this.timeline = new Timeline(track.clockRate());
        this.out = out;
    }

    /** A new time ends a picture whose marker never came. */
    void beginPacket(int packetRtpTime, long packetArrivalNanos) {
        boolean newTime = packetRtpTime != rtpTime;
        if (newTime) {
            abandonOpenNal();
            finish();
        }
        // Parameter sets may bear the time of the picture before, so a unit takes the time of its slices.
        if (newTime || unit.size() == 0) {
            rtpTime = packetRtpTime;
            arrivalNanos = packetArrivalNanos;
        }
    }

    void onMarker() {
        if (openNalOffset == NO_NAL) {
            finish();
        }
    }

    void onGap() {
        damaged |= unit.size() > 0;
        abandonOpenNal();
        frameNums.forget();
        afterLoss = true;
        startInDoubt = true;
    }

    /** Part of this picture cannot be read. */
    void onDamage() {
        abandonOpenNal();
        damaged = true;
    }

    void beginNal() {
        abandonOpenNal();
        unit.appendStartCode();
        openNalOffset = unit.size();
    }

    void appendHeader(int header) {
        if (syntax.headerBytes() == 2) {
            unit.appendByte(header >> 8);
        }
        unit.appendByte(header);
    }

    void append(ByteBuf bytes, int start, int end) {
        if (openNalOffset == NO_NAL) {
            damaged = true;
        } else {
            unit.append(bytes, start, end);
        }
    }

    /** What a camera sends as one NAL unit may be several, with start codes between them. */
    void endNal() {
        if (openNalOffset == NO_NAL) {
            return;
        }
        ByteBuf bytes = unit.bytes();
        int start = unit.start() + openNalOffset;
        int limit = unit.start() + unit.size();
        openNalOffset = NO_NAL;
        while (start < limit) {
            int next = StartCodes.find(bytes, start, limit);
            int end = StartCodes.trimZeros(bytes, start, next);
            if (end - start >= syntax.headerBytes()) {
                note(bytes, start, end);
            }
            start = next + StartCodes.SHORT_BYTES;
        }
    }

    private void note(ByteBuf bytes, int start, int end) {
        NalKind kind = syntax.kind(bytes, start, end);
        if (kind.isSlice()) {
            damaged |= startInDoubt && !syntax.beginsPicture(bytes, start, end);
            startInDoubt = false;
            if (track.codec() == Codec.H264 && !damaged && syntax.beginsPicture(bytes, start, end)) {
                frameNums.onPicture(H264Slice.parse(bytes, start, end, sets), recoveryPoint);
            }
            hasSlice = true;
            key |= kind == NalKind.KEY_SLICE;
            // A higher temporal layer may refer to a picture that its own layer does not.
            referenced |= kind != NalKind.NON_REFERENCE_SLICE
                    || syntax.temporalLayer(bytes, start) < sets.highestTemporalLayer();
        } else if (kind.isParameterSet()) {
            if (kind == NalKind.SPS) {
                sets.requireSizeWithinLimit(bytes, start, end);
            }
            sets.put(kind, bytes, start, end, !hasSlice);
        } else if (kind == NalKind.RECOVERY_POINT) {
            recoveryPoint |= !hasSlice;
        } else if (kind == NalKind.DELIMITER && start == unit.start() + StartCodes.LONG_BYTES) {
            delimiterBytes = end - unit.start();
        }
    }

    private void abandonOpenNal() {
        if (openNalOffset != NO_NAL) {
            unit.truncate(openNalOffset - StartCodes.LONG_BYTES);
            openNalOffset = NO_NAL;
            damaged = true;
        }
    }

    /** A picture needs a slice, yet cameras set the marker on parameter sets and SEI. Those wait for their picture. */
    private void finish() {
        if (damaged) {
            unit.truncate(0);
            frameNums.forget();
            afterLoss = true;
            startInDoubt = true;
            reset();
        } else if (hasSlice) {
            afterLoss |= frameNums.endUnit(key || recoveryPoint);
            AccessUnit whole = take();
            afterLoss = false;
            reset();
            out.accept(whole);
        }
    }

    private AccessUnit take() {
        Role role = referenced ? Role.REFERENCE : Role.DISPOSABLE;
        if ((key || recoveryPoint) && sets.areEnoughToDecode()) {
            role = key ? Role.KEY : Role.RECOVERY_POINT;
            if (!sets.allLeadUnit()) {
                // A delimiter is optional, and may stand nowhere but first.
                unit.replaceFront(delimiterBytes, sets.annexB());
            }
        }
        ByteBuffer data = unit.view();
        long timestamp = timeline.place(rtpTime, arrivalNanos);
        return new AccessUnit(track, role, timestamp, arrivalNanos, afterLoss, data, unit.detach());
    }

    private void reset() {
        sets.endUnit();
        delimiterBytes = 0;
        hasSlice = false;
        key = false;
        recoveryPoint = false;
        referenced = false;
        damaged = false;
    }

    @Override
    public void close() {
        unit.close();
    }
}
