package dev.camwall.protocol.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.nal.NalDepacketizer;
import dev.camwall.protocol.rtp.RtpReceiver;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A receiver and depacketizer to feed by hand. Closing it checks that no buffer leaked. */
public final class Receiving implements AutoCloseable {
    public final Recorder heard = new Recorder();
    public final RtpReceiver receiver;
    public Consumer<AccessUnit> consumer = heard::onAccessUnit;
    public long nanos;
    public int sequence = 65_534;

    private final UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);

    public Receiving(Codec codec, String... hints) {
        this(codec, 0, hints);
    }

    public Receiving(Codec codec, int announcedSource, String... hints) {
        List<byte[]> sets = Arrays.stream(hints).map(Bytes::hex).toList();
        var depacketizer =
                new NalDepacketizer(new Track(codec, 90_000), sets, allocator, unit -> consumer.accept(unit));
        receiver = new RtpReceiver(96, 90_000, announcedSource, depacketizer, heard::onPacketsLost);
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
