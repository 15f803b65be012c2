package dev.camwall.protocol.jpeg;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins the fragments of RFC 2435, and puts back the headers that make them a JPEG file. */
public final class JpegDepacketizer implements Depacketizer {
    private static final int END_OF_IMAGE = 0xFFD9;

    private final Track track;
    private final Consumer<AccessUnit> out;
    private final UnitBuffer unit;
    private final RtpTimeline timeline;
    private final JpegHeaders headers;

    private boolean begun;
    private boolean extended;
    private int nextOffset;
    private int rtpTime;
    private long arrivalNanos;
    private boolean afterLoss;
    private boolean setsMarkers;

    /** The consumer takes ownership of each unit. */
    public JpegDepacketizer(Track track, TrackFormat format, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.out = out;
        unit = new UnitBuffer(allocator);
        timeline = new RtpTimeline(track.clockRate());
        headers = new JpegHeaders(format.size());
    }

    @Override
    public void onPacket(RtpPacket packet) {
        ByteBuf payload = packet.payload();
        if (begun && packet.timestamp() != rtpTime) {
            endUnmarked();
        }
        if (!read(packet, payload)) {
            drop();
        } else if (packet.marker() && begun) {
            finish();
        }
        setsMarkers |= packet.marker();
    }

    /** Returns whether the fragment could be read and was the one expected. */
    private boolean read(RtpPacket packet, ByteBuf payload) {
        if (payload.isReadable()) {
            FragmentHeader fragment = FragmentHeader.read(payload);
            if (fragment == null) {
                return false;
            }
            if (fragment.offset() == 0 && (!begun || nextOffset > 0)) {
                return begin(packet, fragment, payload);
            }
            // A recorded camera counts each packet's own headers into the next offset.
            boolean countsHeaders = nextOffset > 0 && fragment.offset() == nextOffset + payload.readerIndex();
            if (!begun || (fragment.offset() != nextOffset && !countsHeaders)) {
                return false;
            }
            nextOffset = fragment.offset();
            if (nextOffset == 0 && !headers.skipQuantizers(fragment, payload)) {
                return false;
            }
        }
        if (begun) {
            append(extended ? OnvifExtension.later(packet) : null, payload);
        }
        return true;
    }

    private boolean begin(RtpPacket packet, FragmentHeader fragment, ByteBuf payload) {
        endUnmarked();
        ByteBuf extension = OnvifExtension.first(packet);
        // The headers may fill several packets, each with offset 0, and the first of them may be what was lost.
        boolean lostHeaders = extension == null && ((extended && afterLoss) || OnvifExtension.later(packet) != null);
        extended = extension != null || OnvifExtension.later(packet) != null;
        if (lostHeaders || !headers.begin(fragment, extended, payload)) {
            return false;
        }
        begun = true;
        nextOffset = 0;
        rtpTime = packet.timestamp();
        arrivalNanos = packet.arrivalNanos();
        append(extension, payload);
        return true;
    }

    /** Until the scan data begins, the unit holds the extensions' segments, from which the headers are then made. */
    private void append(@Nullable ByteBuf extension, ByteBuf scan) {
        if (extension != null) {
            unit.append(extension, 0, extension.writerIndex());
        }
        if (nextOffset == 0 && scan.isReadable()) {
            byte[] written = headers.write(unit.cutFrom(0));
            if (written.length == 0) {
                drop();
                return;
            }
            unit.append(written);
        }
        unit.append(scan, scan.readerIndex(), scan.writerIndex());
        nextOffset += scan.readableBytes();
    }

    /** A camera that sets markers, and gave this picture neither one nor an end, has cut it short. */
    private void endUnmarked() {
        if (begun && (!setsMarkers || hasEnd())) {
            finish();
        } else if (begun) {
            drop();
        }
    }

    private boolean hasEnd() {
        return nextOffset >= 2 && unit.bytes().getUnsignedShort(unit.start() + unit.size() - 2) == END_OF_IMAGE;
    }

    private void finish() {
        if (nextOffset == 0) {
            drop();
            return;
        }
        if (!hasEnd()) {
            unit.appendByte(END_OF_IMAGE >> 8);
            unit.appendByte(END_OF_IMAGE);
        }
        long timestamp = timeline.place(rtpTime, arrivalNanos);
        AccessUnit whole = unit.take(track, Role.KEY, timestamp, arrivalNanos, afterLoss);
        begun = false;
        afterLoss = false;
        out.accept(whole);
    }

    private void drop() {
        unit.truncate(0);
        begun = false;
        afterLoss = true;
    }

    @Override
    public void onGap() {
        if (begun && hasEnd()) {
            finish();
        }
        drop();
    }

    @Override
    public void close() {
        unit.close();
    }
}
