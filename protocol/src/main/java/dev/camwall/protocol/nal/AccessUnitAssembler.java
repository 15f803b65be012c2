package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers NAL units of either codec into pictures, and hands on the whole ones. */
final class AccessUnitAssembler implements AutoCloseable {
    private static final int NO_NAL = -1;

    private final Track track;
    private final NalSyntax syntax;
    private final AccessUnitScanner scanner;
    private final UnitBuffer unit;
    private final RtpTimeline timeline;
    private final Consumer<AccessUnit> out;

    private int rtpTime;
    private long arrivalNanos;
    private int openNalOffset = NO_NAL;
    private boolean damaged;
    private boolean afterLoss;

    /** The last unit, kept until the stream shows that its picture did end there. */
    private @Nullable AccessUnit unconfirmed;

    private boolean hasMarked;
    private boolean marksEverySlice;
    private boolean timesEverySlice;

    private int packetRtpTime;
    private long packetArrivalNanos;
    private int unconfirmedRtpTime;
    private boolean unconfirmedWasMarked;
    private boolean openNalWasMarked;

    AccessUnitAssembler(Track track, NalSyntax syntax, ParameterSets sets, UnitBuffer unit, Consumer<AccessUnit> out) {
        this.track = track;
        this.syntax = syntax;
        this.scanner = new AccessUnitScanner(syntax, sets);
        this.unit = unit;
        this.timeline = new RtpTimeline(track.clockRate());
        this.out = out;
    }

    /** A new time ends a picture whose marker never came. Some cameras stamp each packet, so it ends no NAL unit. */
    void beginPacket(int time, long nanos, boolean isLaterFragment) {
        boolean markedAsLast = openNalWasMarked;
        openNalWasMarked = false;
        if (isLaterFragment && openNalOffset != NO_NAL) {
            return;
        }
        if (markedAsLast && openNalOffset != NO_NAL) {
            // Nothing is missing by the count of packets, so the camera has only left out the end bit.
            endNal();
            onMarker();
        }
        packetRtpTime = time;
        packetArrivalNanos = nanos;
        boolean newTime = time != rtpTime && !timesEverySlice;
        if (newTime) {
            abandonOpenNal();
            finish(false);
        }
        // Parameter sets may bear the time of the picture before, so a unit takes the time of its slices.
        if (newTime || unit.size() == 0) {
            rtpTime = packetRtpTime;
            arrivalNanos = packetArrivalNanos;
        }
    }

    void onMarker() {
        hasMarked = true;
        openNalWasMarked = openNalOffset != NO_NAL;
        if (openNalOffset == NO_NAL && !marksEverySlice) {
            finish(true);
        }
    }

    void onGap() {
        if (unit.size() == 0) {
            scanner.onSkippedPackets();
            releaseUnconfirmed();
        } else {
            onDamage();
            noteLoss();
        }
    }

    /** Part of this picture cannot be read. */
    void onDamage() {
        abandonOpenNal();
        damaged = true;
    }

    void beginNal() {
        abandonOpenNal();
        unit.appendInt(1); // the long start code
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

    void endNal() {
        if (openNalOffset == NO_NAL) {
            return;
        }
        if ((marksEverySlice || timesEverySlice || !hasMarked) && scanner.hasSlice() && isFirstSlice()) {
            finishBeforeOpenNal();
        }
        scanner.read(unit, openNalOffset);
        openNalOffset = NO_NAL;
        if (unconfirmed != null && scanner.hasSlice()) {
            if (scanner.lacksFirstSlice() && !damaged) {
                reopen(unconfirmed);
            }
            releaseUnconfirmed();
        }
    }

    private boolean isFirstSlice() {
        int start = unit.start() + openNalOffset;
        int end = unit.start() + unit.size();
        return syntax.beginsPicture(unit.bytes(), start, end)
                && syntax.kind(unit.bytes(), start, end).isSlice();
    }

    /** Where neither marker nor time ends a picture, the next one's first slice does. */
    private void finishBeforeOpenNal() {
        byte[] slice = unit.cutFrom(openNalOffset - StartCodes.LONG_BYTES);
        finish(false);
        openNalOffset = unit.size() + StartCodes.LONG_BYTES;
        unit.append(slice);
        rtpTime = packetRtpTime;
        arrivalNanos = packetArrivalNanos;
    }

    /**
     * The picture goes on past its marker or its time, so from now on that ends none. This picture is handed on again
     * when it is whole, as after a loss, which saves the wait for another key frame.
     */
    private void reopen(AccessUnit front) {
        marksEverySlice |= unconfirmedWasMarked;
        timesEverySlice |= rtpTime != unconfirmedRtpTime;
        rtpTime = unconfirmedRtpTime;
        arrivalNanos = front.arrivalNanos();
        byte[] rest = unit.cutFrom(0);
        unit.append(Unpooled.wrappedBuffer(front.data()), 0, front.sizeBytes());
        unit.append(rest);
        noteLoss();
        scanner.clear();
        scanner.read(unit, 0);
    }

    private void abandonOpenNal() {
        if (openNalOffset != NO_NAL) {
            unit.truncate(openNalOffset - StartCodes.LONG_BYTES);
            openNalOffset = NO_NAL;
            damaged = true;
        }
    }

    /** A picture needs a slice, yet cameras set the marker on parameter sets and SEI. Those wait for their picture. */
    private void finish(boolean atMarker) {
        if (damaged || scanner.lacksFirstSlice()) {
            unit.truncate(0);
            scanner.clear();
            damaged = false;
            noteLoss();
        } else if (scanner.hasSlice()) {
            byte[] leadsNext = unit.cutFrom(scanner.pictureBytes(unit));
            AccessUnit whole = take();
            whole.retain();
            releaseUnconfirmed();
            unconfirmed = whole;
            unconfirmedRtpTime = rtpTime;
            unconfirmedWasMarked = atMarker;
            out.accept(whole);
            unit.append(leadsNext);
            scanner.read(unit, 0);
        }
    }

    private AccessUnit take() {
        Role role = scanner.complete(unit);
        boolean lost = scanner.followsDroppedPicture() || afterLoss;
        afterLoss = false;
        scanner.clear();
        long timestamp = timeline.place(rtpTime, arrivalNanos);
        return unit.take(track, role, timestamp, arrivalNanos, lost);
    }

    private void noteLoss() {
        afterLoss = true;
        scanner.onLoss();
        releaseUnconfirmed();
    }

    private void releaseUnconfirmed() {
        if (unconfirmed != null) {
            unconfirmed.close();
            unconfirmed = null;
        }
    }

    @Override
    public void close() {
        releaseUnconfirmed();
        unit.close();
    }
}
