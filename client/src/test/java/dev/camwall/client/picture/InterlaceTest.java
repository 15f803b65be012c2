package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.nal.FieldPairing;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two fields of each frame are black and white, so a combed or blended picture is neither. */
class InterlaceTest {
    private static final int SIDE = 64;
    private static final String WHITE_BOTTOM = "nullsrc=s=64x64,geq=lum=16+219*mod(Y\\,2):cb=128:cr=128";
    private static final Map<RenderPath, Easel> EASELS = new EnumMap<>(RenderPath.class);

    @TempDir
    Path folder;

    private final List<DecodedFrame> frames = new ArrayList<>();

    @AfterEach
    void closeFrames() {
        frames.forEach(DecodedFrame::close);
    }

    @AfterAll
    static void closeEasels() {
        EASELS.values().forEach(Easel::close);
        EASELS.clear();
    }

    private static AccessUnit unit(Codec codec, int number, long timestamp, byte[] bytes) {
        return new AccessUnit(
                new Track(codec, 90_000),
                number == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE,
                timestamp,
                timestamp * 100_000 / 9,
                false,
                ByteBuffer.allocateDirect(bytes.length).put(0, bytes),
                () -> {});
    }

    private void decode(Codec codec, String filters, String encoder) throws Exception {
        Taping.tool(
                folder,
                "ffmpeg -v error -f lavfi -i " + WHITE_BOTTOM + filters + " -frames:v 4 -c:v " + encoder
                        + " -f image2 %d.bin");
        try (VideoDecoder decoder = Decoders.software().open(codec)) {
            for (int i = 0; i < 4; i++) {
                try (AccessUnit unit = unit(codec, i, i, Files.readAllBytes(folder.resolve((i + 1) + ".bin")))) {
                    decoder.decode(unit, new Stamp(i, 0, 0), frames::add);
                }
            }
        }
    }

    /** Whole, shrunk, zoomed and photographed, on both renderers. */
    private static void assertFlat(DecodedFrame frame, int level) {
        for (RenderPath path : RenderPath.values()) {
            Easel easel = EASELS.computeIfAbsent(path, Easel::new);
            Treatment plain = Easel.with(ColorOverride.NONE);
            Raster photo = easel.photograph(to -> to.deliver(frame), Projection.PLAIN, plain);
            assertThat(photo).hasToString("64x64");
            for (Raster shown : List.of(
                    photo,
                    easel.set(SIDE, SIDE, plain).show(frame),
                    easel.set(SIDE / 4, SIDE / 4, plain).show(frame),
                    easel.set(SIDE, SIDE, Easel.STRETCHED.withZoom(new Zoom(2, 0.75, 0.75)), plain)
                            .show(frame))) {
                assertThat(shown.worstErrorFrom(shown.map(any -> Rgb.grey(level))))
                        .as("%s at %s", path, shown)
                        .isLessThan(10);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "H264, tff, libx264 -bf 0 -qp 4 -flags +ildct, 1",
        "H264, bff, libx264 -bf 0 -qp 4 -flags +ildct, 0",
        "MPEG2, tff, mpeg2video -q:v 2 -flags +ildct+ilme+low_delay, 1",
        "MPEG2, bff, mpeg2video -q:v 2 -pix_fmt yuv422p -flags +ildct+ilme+low_delay, 0",
        "MPEG4, tff, mpeg4 -q:v 2 -flags +ildct+ilme, 1"
    })
    void frame_markedAsInterlaced_showsItsLaterFieldAtOnce(Codec codec, String order, String encoder, int level)
            throws Exception {
        decode(codec, " -vf setfield=" + order, encoder);

        assertThat(frames).hasSize(4);
        assertFlat(frames.get(3), level);
    }

    @ParameterizedTest
    @CsvSource({"tff, 0", "bff, 1"})
    void fields_ofH265_giveOnePictureOfFullHeightForEachTwo(String order, int level) throws Exception {
        decode(
                Codec.H265,
                " -vf setfield=" + order + ",separatefields",
                "libx265 -x265-params log-level=none:bframes=0:repeat-headers=1:ctu=16:interlace=" + order);

        assertThat(frames).hasSize(2);
        assertFlat(frames.get(1), level);
    }

    @ParameterizedTest
    @CsvSource({"H264, libx264 -bf 0 -qp 4", "PNG, png -flags +ildct"})
    void frame_thatIsProgressive_keepsEveryRow(Codec codec, String encoder) throws Exception {
        decode(codec, "", encoder);

        Raster shown = EASELS.computeIfAbsent(RenderPath.SHADER, Easel::new)
                .set(SIDE, SIDE, Easel.with(ColorOverride.NONE))
                .show(frames.get(0));

        assertThat(shown.worstErrorFrom(Raster.of(SIDE, SIDE, (x, y) -> Rgb.grey(y % 2))))
                .isLessThan(10);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false"})
    void fields_sentOneByOne_areFramesOnTheScreenAndInAClip(boolean bottomFirst, boolean oneTime) throws Exception {
        StreamSource camera = listener -> {
            for (int i = 0; i < 10; i++) {
                boolean second = i % 2 == 1;
                listener.onAccessUnit(unit(
                        Codec.H264,
                        i,
                        oneTime ? i / 2 * 3600L : i * 1800L,
                        FieldCoded.field(i, second != bottomFirst, second ? 235 : 16)));
            }
            return () -> CompletableFuture.completedFuture(null);
        };
        try (Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 1 << 20));
                VideoDecoder decoder = Decoders.software().open(Codec.H264);
                Evidence evidence = new Evidence(new CalendarClock(() -> 0, Clock.systemUTC()))) {
            FieldPairing.around(camera).open(new StreamListener() {
                @Override
                public void onAccessUnit(AccessUnit unit) {
                    try (unit) {
                        Stamp stamp = new Stamp(frames.size(), unit.arrivalNanos(), 0);
                        ring.main().record(unit, stamp);
                        decoder.decode(unit, stamp, frames::add);
                    }
                }

                @Override
                public void onFault(StreamFault fault) {}
            });
            Path clip = evidence.save(folder, "Door", ring.hold().orElseThrow(), "", false)
                    .join()
                    .files()
                    .get(0);

            assertThat(frames).hasSize(5);
            assertFlat(frames.get(4), 1);
            assertThat(Taping.tool(folder, "ffprobe -v error -show_entries packet=pts -of default=nw=1:nk=1 " + clip)
                            .lines())
                    .containsExactly("0", "3600", "7200", "10800", "14400");
            assertThat(Taping.tool(folder, "ffprobe -v error -count_frames -show_streams " + clip)
                            .lines())
                    .contains("height=64", "nb_read_frames=5");
        }
    }
}
