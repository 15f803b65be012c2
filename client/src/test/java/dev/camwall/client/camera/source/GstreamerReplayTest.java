package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.NumberedVideo.FRAME_MILLIS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class GstreamerReplayTest extends OnvifSite {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 36;

    @RegisterExtension
    final Rig rig = new Rig();

    private final Instant origin = Instant.now().minusSeconds(600).truncatedTo(ChronoUnit.SECONDS);

    @Test
    void read_overAGapAndAChangeOfSize_datesEachPictureAsItsPixelsSay() throws Exception {
        try (Meddler front = GstreamerReplay.start(rig, this, origin)) {
            Archive archive = sources.archive(camera("url: '" + front.url() + "', archive: {kind: onvif, offset: 0s}"))
                    .orElseThrow();

            assertShows(WholeRead.of(archive, timeOf(60), timeOf(530)), range(50, 100), range(500, 530));
            assertShows(WholeRead.of(archive, timeOf(200), timeOf(510)), range(500, 510));
            assertShows(WholeRead.of(archive, timeOf(580), timeOf(2000)), range(575, 600));
            assertShows(
                    WholeRead.of(archive, new Span(timeOf(30), timeOf(80)), Frames.KEY_ONLY),
                    List.of(25),
                    List.of(50),
                    List.of(75));
        }
    }

    @SafeVarargs
    private void assertShows(WholeRead read, List<Integer>... takes) throws IOException {
        List<Integer> frames = new ArrayList<>();
        List<Instant> starts = new ArrayList<>();
        for (List<Integer> take : takes) {
            frames.addAll(take);
            starts.add(timeOf(take.get(0)));
        }
        assertThat(read.fault()).isNull();
        assertThat(read.pictures())
                .extracting(WholeRead.Picture::taken)
                .isEqualTo(frames.stream().map(this::timeOf).toList());
        assertThat(read.takes()).isEqualTo(starts);
        assertThat(numbersIn(read)).isEqualTo(frames);
    }

    private List<Integer> numbersIn(WholeRead read) throws IOException {
        Files.writeString(
                rig.file("read.h264"),
                read.pictures().stream().map(WholeRead.Picture::bytes).collect(Collectors.joining()),
                ISO_8859_1);
        String size = WIDTH + "x" + HEIGHT;
        rig.run(
                Map.of(),
                ("ffmpeg -nostdin -y -i read.h264 -fps_mode passthrough -s " + size
                                + " -pix_fmt gray -f rawvideo read.gray")
                        .split(" "));
        byte[] gray = Files.readAllBytes(rig.file("read.gray"));
        return IntStream.range(0, gray.length / (WIDTH * HEIGHT))
                .mapToObj(frame -> NumberedVideo.read((x, y) ->
                        gray[(frame * HEIGHT + (int) (y * HEIGHT)) * WIDTH + (int) (x * WIDTH)] & 0xFF))
                .toList();
    }

    private static List<Integer> range(int first, int end) {
        return IntStream.range(first, end).boxed().toList();
    }

    private Instant timeOf(int frame) {
        return origin.plusMillis((long) frame * FRAME_MILLIS);
    }
}
