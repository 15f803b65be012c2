package dev.camwall.protocol.nal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real encoders, through payloaders that we did not write, and back through a decoder. */
@Tag("slow")
class RealStreamsTest {
    private static final int FRAMES = 48;

    private static byte[] encode(Codec codec, String pixels, String options, String more) throws Exception {
        String encoder = codec == Codec.H264
                ? "libx264 -x264-params "
                : "libx265 -x265-params log-level=error:pools=none:ctu=16:";
        return MediaTools.encode(
                "128x96",
                FRAMES,
                "-pix_fmt " + pixels + " -c:v " + encoder + "keyint=12:scenecut=0:b-adapt=0:" + options + " " + more
                        + " -f mpegts");
    }

    private static List<Unit> receive(Codec codec, List<byte[]> packets) {
        try (Receiving in = new Receiving(codec)) {
            in.captured(packets);
            assertThat(in.heard.lost).hasValue(0);
            return in.heard.units;
        }
    }

    private static List<String> decode(Codec codec, List<Unit> units) throws Exception {
        return MediaTools.decode(MediaTools.joined(units), codec == Codec.H264 ? "h264" : "hevc");
    }

    /** What a decoder is given when the first packets were never seen. */
    private static List<Unit> joinLate(Codec codec, byte[] sent) throws Exception {
        List<byte[]> packets = MediaTools.payloadedByFfmpeg(sent, "mpegts");
        List<Unit> units = receive(codec, packets.subList(packets.size() / 6, packets.size())).stream()
                .dropWhile(unit -> unit.role() == Role.REFERENCE || unit.role() == Role.DISPOSABLE)
                .toList();
        assertThat(units).hasSizeGreaterThan(FRAMES / 3);
        assertThat(units.subList(1, units.size())).noneMatch(Unit::afterLoss);
        return units;
    }

    @ParameterizedTest
    @CsvSource({
        "H264, yuv420p, bframes=3:b-pyramid=normal:slices=4",
        "H264, yuv422p10le, bframes=2",
        "H264, yuv420p, interlaced=1:slices=2",
        "H264, yuv420p, intra-refresh=1:bframes=0",
        "H265, yuv420p, bframes=3:slices=3:frame-threads=1:pools=1",
        "H265, yuv422p10le, bframes=2",
        "H265, yuv420p, bframes=3:scaling-list=default:temporal-layers=1",
        "H265, yuv420p, intra-refresh=1:bframes=0"
    })
    void receive_fromEitherPayloader_decodesToTheSamePictures(Codec codec, String pixels, String options)
            throws Exception {
        byte[] sent = encode(codec, pixels, options, "");
        List<String> expected = MediaTools.decode(sent, "mpegts");
        String pipeline = "tsdemux ! %1$sparse ! rtp%1$spay mtu=200 aggregate-mode=%2$s"
                .formatted(codec.id(), codec == Codec.H264 ? "max-stap" : "max");

        for (List<byte[]> packets : List.of(
                MediaTools.payloadedByFfmpeg(sent, "mpegts"), MediaTools.payloadedByGStreamer(sent, pipeline))) {
            List<Unit> heard = receive(codec, packets);

            assertThat(heard.size()).isEqualTo(FRAMES);
            assertThat(heard).noneMatch(Unit::afterLoss);
            assertThat(decode(codec, heard)).hasSize(FRAMES).isEqualTo(expected);
            assertThat(provenCodec(packets)).containsExactly(codec);
        }
    }

    private static List<Codec> provenCodec(List<byte[]> packets) {
        List<Codec> proofs = new ArrayList<>();
        RtpPacket view = new RtpPacket();
        Track wrong = new Track(Codec.H265, 90_000);
        try (CodecCheck check = new CodecCheck(
                new NalDepacketizer(wrong, List.of(), UnpooledByteBufAllocator.DEFAULT, AccessUnit::close),
                proofs::add)) {
            for (int i = 0; proofs.isEmpty(); i++) {
                view.wrap(Unpooled.wrappedBuffer(packets.get(i)), 0, packets.get(i).length, 0);
                check.onPacket(view);
            }
        }
        return proofs;
    }

    /** The filter takes out H.264's SEI, and with it all that marks an entry. */
    @ParameterizedTest
    @CsvSource({
        "H264, intra-refresh=1:bframes=0:ref=1, '', RECOVERY_POINT",
        "H264, intra-refresh=1:bframes=0:ref=1, -bsf:v filter_units=remove_types=6, RECOVERY_POINT",
        "H264, bframes=3:open-gop=1, '', RECOVERY_POINT",
        "H264, bframes=3:open-gop=1:slices=2:ref=6, -bsf:v filter_units=remove_types=6, RECOVERY_POINT",
        "H265, bframes=4:open-gop=1, '', KEY"
    })
    void receive_joinedWithNoIdrToCome_showsOnlyRightPictures(Codec codec, String options, String filter, Role entry)
            throws Exception {
        byte[] sent = encode(codec, "yuv420p", options, filter);

        List<Unit> heard = joinLate(codec, sent);

        assertThat(heard.get(0).role()).isEqualTo(entry);
        List<String> shown = decode(codec, heard);
        assertThat(shown).hasSizeBetween(8, heard.size() - 1);
        assertThat(MediaTools.decode(sent, "mpegts")).endsWith(shown.toArray(String[]::new));
    }

    /** x265 marks no recovery point, and its refresh comes close to the right picture but is not exact. */
    @Test
    void receive_joinedDuringX265IntraRefresh_announcesASweepAndConverges() throws Exception {
        byte[] sent = encode(Codec.H265, "yuv420p", "intra-refresh=1:bframes=0", "");

        List<Unit> heard = joinLate(Codec.H265, sent);

        assertThat(heard.get(0).role()).isEqualTo(Role.RECOVERY_POINT);
        String grey = "-vsync passthrough -pix_fmt gray -f rawvideo";
        byte[] shown = MediaTools.convert(MediaTools.joined(heard), "-f hevc", grey);
        byte[] right = MediaTools.convert(sent, "-f mpegts", grey);
        assertThat(IntStream.rangeClosed(1, 128 * 96)
                        .map(back ->
                                Math.abs((shown[shown.length - back] & 0xFF) - (right[right.length - back] & 0xFF)))
                        .average()
                        .orElseThrow())
                .isLessThan(3);
    }
}
