package dev.camwall.decoder.demux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.decoder.SystemFfmpeg;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The test plays the RTSP session, and hands over a container in pieces. */
class RtpInputTest {
    private static final int PIECE_BYTES = 2 * 188;

    private final AtomicInteger heldPieces = new AtomicInteger();
    private final AtomicBoolean left = new AtomicBoolean();
    private StreamListener session;

    @TempDir
    Path folder;

    private Viewer view() {
        StreamSource rtsp = listener -> {
            session = listener;
            return () -> {
                left.set(true);
                return CompletableFuture.completedFuture(null);
            };
        };
        return new Viewer(timer -> new DemuxingSource(
                rtsp, input -> new DemuxSource(input, timer, NanoClock.SYSTEM, InstantSource.system())));
    }

    private byte[] encode(Codec container, String encoder) throws Exception {

        String format = container == Codec.MP2T ? "mpegts" : "vob -packetsize " + PIECE_BYTES;
        SystemFfmpeg.run(
                folder,
                Viewer.RAMP + ",noise=c1s=40:c1f=t -f lavfi -i sine -frames:v 100 -g 20 -bf 0 -c:v " + encoder
                        + " -c:a mp2 -b:a 32k -f " + format + " ramp");
        return Files.readAllBytes(folder.resolve("ramp"));
    }

    private void send(Codec container, byte[] bytes, IntPredicate isLost) {
        Track track = new Track(container, 90_000);
        session.onPlaying(track);
        for (int piece = 0; piece < bytes.length / PIECE_BYTES; piece++) {
            if (!isLost.test(piece)) {
                heldPieces.incrementAndGet();
                ByteBuffer data = ByteBuffer.allocateDirect(PIECE_BYTES)
                        .put(bytes, piece * PIECE_BYTES, PIECE_BYTES)
                        .flip();
                session.onAccessUnit(new AccessUnit(
                        track,
                        AccessUnit.Role.REFERENCE,
                        0,
                        0,
                        isLost.test(piece - 1),
                        data,
                        heldPieces::decrementAndGet));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"MP2T, libx264, H264", "MP2T, libx265, H265", "MP2P, libx264, H264", "MP2P, mpeg2video, MPEG2"})
    void open_container_givesEveryPicture(Codec container, String encoder, Codec codec) throws Exception {
        byte[] bytes = encode(container, encoder);
        try (Viewer viewer = view()) {
            send(container, bytes, piece -> false);
            Viewer.assertRamp(viewer.awaitShown(80));
            assertThat(viewer.tracks).extracting(Track::codec).containsExactly(codec);
        }
        Viewer.until(() -> heldPieces.get() == 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"MP2T", "MP2P"})
    void open_lostPacket_showsNothingUntilTheNextKeyFrame(Codec container) throws Exception {
        byte[] bytes = encode(container, "libx264");
        try (Viewer viewer = view()) {
            send(container, bytes, piece -> piece == bytes.length / PIECE_BYTES / 2);
            List<Viewer.Shown> shown = viewer.awaitShown(65);
            int gap = IntStream.range(1, shown.size())
                    .filter(i -> shown.get(i).timestamp() - shown.get(i - 1).timestamp() > 2 * 3600)
                    .findFirst()
                    .orElseThrow();
            Viewer.assertRamp(shown.subList(0, gap));
            Viewer.assertRamp(shown.subList(gap, shown.size()));
            assertThat(shown.get(gap).brightness()).isCloseTo(shown.get(0).brightness(), within(3));
        }
    }

    @Test
    void fault_ofTheSession_isToldOnceAndFreesWhatWaits() throws Exception {
        byte[] bytes = encode(Codec.MP2T, "libx264");
        try (Viewer viewer = view()) {
            send(Codec.MP2T, bytes, piece -> false);
            session.onFault(new StreamFault(Cause.DISCONNECTED, "gone"));
            Viewer.until(() -> heldPieces.get() == 0);
            assertThat(viewer.faults).containsExactly(new StreamFault(Cause.DISCONNECTED, "gone"));
        }
    }

    @Test
    void fault_ofTheDemuxer_endsTheSession() throws Exception {
        byte[] bytes = encode(Codec.MP2T, "libx264 -map 1 -t 4");
        try (Viewer viewer = view()) {
            send(Codec.MP2T, bytes, piece -> false);
            assertThat(viewer.awaitFault().cause()).isEqualTo(Cause.UNSUPPORTED_CODEC);
            Viewer.until(left::get);
        }
    }
}
