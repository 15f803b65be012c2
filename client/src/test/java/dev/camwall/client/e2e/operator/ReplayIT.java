package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ReplayIT {
    private static final int GROUND = 0x3060C0;

    @RegisterExtension
    final Rig rig = new Rig();

    private Guard watchCounter(String folder) throws Exception {
        SimulatedCamera camera = rig.own(Simulator.start(
                        Rig.FREE_PORT,
                        List.of(CameraSpec.counter("Gate 1/2", GROUND)
                                .withSize(320, 180)
                                .withSubStream(160, 90))))
                .cameras()
                .get(0);
        Guard guard = Guard.at(
                rig,
                new WallFile()
                        .camera(camera, "sub_url: " + camera.subUrl())
                        .with(
                                "layouts: [{name: A, grid: 5x5, tiles: [Gate 1/2]}]",
                                "evidence: {folder: '" + folder + "'}"));
        guard.wall().awaitFrames("Gate 1/2", 40);
        return guard;
    }

    /** The card's upper row is under the replay's band, so the lower one, its complement, stands in for it. */
    private static int counter(Pixels window) {
        Pixels card = window.aboveTimeline().picture(16.0 / 9);
        return CounterCard.read((x, y) -> y < 0.125 ? 255 - card.brightnessAt(x, y + 0.125) : card.brightnessAt(x, y));
    }

    @Test
    void replay_pausedSteppedAndScrubbed_showsThoseFramesAndIsMarked() throws Exception {
        Guard guard = watchCounter("saved");
        guard.press("Return", "r", "space", "bracketleft", "bracketleft", "bracketleft", "bracketleft");
        guard.sees(window -> assertThat(window.part(0.15, 0, 0.25, 0.04).shareOf(Theme.REPLAY))
                .isGreaterThan(0.9));
        AtomicInteger first = new AtomicInteger(-1);
        Patience.eventually(() -> {
            first.set(counter(guard.desktop().wall()));
            assertThat(first.get() % 50).as("a key frame").isZero();
        });

        guard.press("period", "period", "period");
        guard.sees(window -> assertThat(counter(window)).isEqualTo(first.get() + 3));
        guard.press("comma");
        guard.sees(window -> assertThat(counter(window)).isEqualTo(first.get() + 2));
        // The timeline opened with the present at 0.94 of the window's width.
        guard.drag(0.4, 0.86, 0.935, 0.86);
        guard.sees(window -> assertThat(counter(window)).isNotNegative().isNotIn(first.get(), first.get() + 2));
        guard.drag(0.6, 0.86, 0.2, 0.86);
        guard.sees(window -> assertThat(counter(window)).isEqualTo(first.get()));
        guard.press("space");
        guard.sees(window -> assertThat(counter(window)).isGreaterThan(first.get() + 10));

        guard.press("r");
        guard.sees(window -> assertThat(window.has(Theme.REPLAY)).isFalse());
        guard.wall().awaitAllLive();
    }

    @Test
    void snapshotAndClip_fromASubStream_areSavedWithTheMainPictureAndSidecars() throws Exception {
        Guard guard = watchCounter("saved");

        guard.press("e", "s");

        Patience.eventually(() -> assertThat(saved(".png")).hasSize(2));
        List<String> sizes = new ArrayList<>();
        for (Path file : saved(".png")) {
            Pixels picture = Pixels.ofPng(Files.readAllBytes(file));
            picture.part(0.1, 0.4, 0.9, 1).assertColour(GROUND);
            sizes.add(picture.size());
        }
        assertThat(sizes).containsExactlyInAnyOrder("160x90", "320x180");
        Path clip = saved(".mp4").get(0);
        assertThat(clip.getFileName().toString()).matches("Gate_1_2_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d\\.mp4");
        JsonNode sidecar = new ObjectMapper()
                .readTree(rig.file("saved/" + clip.getFileName() + ".json").toFile());
        assertThat(sidecar.get("camera").asText()).isEqualTo("Gate 1/2");
        assertThat(rig.run(Map.of(), "sha256sum", clip.toString()))
                .startsWith(sidecar.get("sha256").asText());
        String frames = rig.run(
                Map.of(),
                "ffprobe",
                "-v",
                "error",
                "-count_frames",
                "-show_entries",
                "stream=nb_read_frames",
                "-of",
                "csv=p=0",
                clip.toString());
        assertThat(Integer.parseInt(frames.strip())).isGreaterThanOrEqualTo(40);
    }

    @Test
    void snapshot_folderThatCannotBeWritten_warnsAndTheWallGoesOn() throws Exception {
        Guard guard = watchCounter("wall.yaml/saved");

        guard.press("s");

        guard.sees(window -> assertThat(window.part(0.4, 0.92, 0.6, 0.98).shareOf(Pixels.WARNING))
                .isGreaterThan(0.4));
        guard.wall().awaitFrames("Gate 1/2", 10);
    }

    private List<Path> saved(String extension) throws IOException {
        try (Stream<Path> files = Files.list(Files.createDirectories(rig.file("saved")))) {
            return files.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
