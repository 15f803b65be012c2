package dev.camwall.protocol.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.av1.Av1Depacketizer;
import dev.camwall.protocol.jpeg.JpegDepacketizer;
import dev.camwall.protocol.nal.NalDepacketizer;
import dev.camwall.protocol.payload.PayloadFormats;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.Protection;
import dev.camwall.protocol.sdp.TrackFormat;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A receiver and depacketizer to feed by hand. Closing it checks that no buffer leaked. */
public final class Receiving implements AutoCloseable {
    public final RecordingListener heard = new RecordingListener();
    public final RtpReceiver receiver;
    public Consumer<AccessUnit> consumer = heard::onAccessUnit;
    public long nanos;
    public int sequence = 65_534;

    private final UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);

    public Receiving(Codec codec, String... hints) {
        this(codec, 0, hints);
    }

    public Receiving(Codec codec, int announcedSource, String... hints) {
        this(codec, announcedSource, null, hints);
    }

    private Receiving(Codec codec, int announcedSource, PictureSize announcedSize, String... hints) {
        List<byte[]> sets = Arrays.stream(hints).map(Bytes::hex).toList();
        Track track = new Track(codec, 90_000);
        TrackFormat format = new TrackFormat(
                codec.name(), 96, 90_000, Map.of(), "", announcedSize, "", 0, new Protection(false, List.of(), ""));
        Consumer<AccessUnit> out = unit -> consumer.accept(unit);
        Depacketizer depacketizer = switch (codec) {
            case MJPEG -> new JpegDepacketizer(track, format, allocator, out);
            case AV1 -> new Av1Depacketizer(track, allocator, out);
            case VP8, VP9, H263, MPEG2 -> PayloadFormats.open(track, format, allocator, out, proven -> {});
            default -> new NalDepacketizer(track, sets, allocator, out);
        };
        receiver = new RtpReceiver(96, 90_000, announcedSource, depacketizer, heard::onPacketsLost);
    }

    public static Receiving jpegAnnouncedAs(PictureSize size) {
        return new Receiving(Codec.MJPEG, 0, size);
    }

    /** Takes another sender's packets, whatever their payload type. */
    public void captured(List<byte[]> packets) {
        for (byte[] packet : packets) {
            byte[] retyped = packet.clone();
            retyped[1] = (byte) ((packet[1] & 0x80) | 96);
            raw(retyped);
        }
    }

    public void raw(byte[] packet) {
        receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, nanos);
    }

    public void unmarked(int time, String... payloads) {
        for (String payload : payloads) {
            raw(Bytes.rtp(Bytes.SOURCE, 96, sequence++, time, false, payload));
        }
    }

    /** One packet for each payload, with the marker on the last. */
    public void marked(int time, String... payloads) {
        unmarked(time, Arrays.copyOf(payloads, payloads.length - 1));
        raw(Bytes.rtp(Bytes.SOURCE, 96, sequence++, time, true, payloads[payloads.length - 1]));
    }

    @Override
    public void close() {
        receiver.close();
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
    }
}
