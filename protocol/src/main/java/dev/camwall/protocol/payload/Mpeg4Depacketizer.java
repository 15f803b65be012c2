package dev.camwall.protocol.payload;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.rtp.RtpTimeline;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import java.util.HexFormat;
import java.util.function.Consumer;

/** MPEG-4 Visual (RFC 6416), whose payloads are the stream itself. */
final class Mpeg4Depacketizer implements Depacketizer {
    private static final int PICTURE_CODE = 0x1B6;
    private static final int FIRST_LAYER_CODE = 0x120;
    private static final int INTRA = 0;
    private static final int BIDIRECTIONAL = 2;
    /** The headers before a picture are far shorter. */
    private static final int MAX_HEADER_BYTES = 4096;

    private final Track track;
    private final Consumer<AccessUnit> out;
    private final UnitBuffer unit;
    private final RtpTimeline timeline;
    private byte[] headers;
    private int rtpTime;
    private long arrivalNanos;
    private boolean afterLoss;

    /** The consumer takes ownership of each unit. */
    Mpeg4Depacketizer(Track track, TrackFormat format, ByteBufAllocator allocator, Consumer<AccessUnit> out) {
        this.track = track;
        this.out = out;
        unit = new UnitBuffer(allocator);
        timeline = new RtpTimeline(track.clockRate());
        String config = format.parameters().getOrDefault("config", "");
        boolean usable = config.length() <= 2 * MAX_HEADER_BYTES && config.matches("(?:\\p{XDigit}{2})*+");
        headers = HexFormat.of().parseHex(usable ? config : "");
    }

    @Override
    public void onPacket(RtpPacket packet) {
        if (packet.timestamp() != rtpTime) {
            finish();
        }
        int start = packet.payloadStart();
        if (unit.size() == 0
                && (packet.payloadEnd() - start < 4 || packet.bytes().getUnsignedMedium(start) != 1)) {
            return; // the rest of a picture whose start is missing
        }
        if (unit.size() == 0 || packet.timestamp() != rtpTime) {
            rtpTime = packet.timestamp();
            arrivalNanos = packet.arrivalNanos();
        }
        unit.append(packet.bytes(), start, packet.payloadEnd());
        if (packet.marker()) {
            finish();
        }
    }

    /** Headers with no picture wait for one. */
    private void finish() {
        boolean hasHeaders = false;
        for (int at = 0; at + 5 <= Math.min(unit.size(), MAX_HEADER_BYTES); at++) {
            int code = unit.bytes().getInt(unit.start() + at);
            hasHeaders |= (code & ~0xF) == FIRST_LAYER_CODE;
            if (code == PICTURE_CODE) {
                if (hasHeaders) {
                    headers = ByteBufUtil.getBytes(unit.bytes(), unit.start(), at);
                }
                emit(unit.bytes().getUnsignedByte(unit.start() + at + 4) >> 6, hasHeaders);
                return;
            }
        }
        if (unit.size() >= MAX_HEADER_BYTES) {
            onGap();
        }
    }

    private void emit(int pictureType, boolean hasHeaders) {
        Role role = pictureType == BIDIRECTIONAL ? Role.DISPOSABLE : Role.REFERENCE;
        if (pictureType == INTRA && headers.length > 0) {
            role = Role.KEY;
            if (!hasHeaders) {
                unit.replaceFront(0, headers);
            }
        }
        long timestamp = timeline.place(rtpTime, arrivalNanos);
        AccessUnit whole = unit.take(track, role, timestamp, arrivalNanos, afterLoss);
        afterLoss = false;
        out.accept(whole);
    }

    @Override
    public void onGap() {
        unit.truncate(0);
        afterLoss = true;
    }

    @Override
    public void close() {
        unit.close();
    }
}
