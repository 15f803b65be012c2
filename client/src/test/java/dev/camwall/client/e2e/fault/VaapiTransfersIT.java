package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.PretendedVaapi;
import dev.camwall.client.e2e.rig.PretendedVaapi.DriverFault;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways from a VAAPI surface to a screen, on the pretended driver and a pretended EGL import. */
@Tag("slow")
class VaapiTransfersIT {
    /** The surface of a picture of 640x360. */
    private static final String WHOLE = "640x368";

    private static final String HALVED = "320x180";
    private static final String SHRINK = "shrink";
    private static final String DMA_BUF = "dma_buf";
    private static final Map<String, String> WARNINGS =
            Map.of(SHRINK, "VAAPI frames are not shrunk", DMA_BUF, "VAAPI frames are not shared");

    @RegisterExtension
    final Rig rig = new Rig();

    private PretendedVaapi driver;
    private Camwall wall;

    @BeforeEach
    void start() throws IOException {
        driver = new PretendedVaapi(rig);
    }

    /** A file is not watched for a frozen picture, so only its tiles have it downloaded. */
    private String video(String name, String options) throws IOException {
        String encoding = "-vf scale=640:360,setsar=1,fps=25 -c:v libx264 -pix_fmt yuv420p -g 25 -bf 0 " + options;
        return "file:" + Quarters.encoded(rig, name + ".mp4", 25, encoding.strip());
    }

    /** Watching would add downloads of its own. */
    private WallFile oneCamera(String... keys) throws IOException {
        return new WallFile().byDefault("activity: false, tamper: false").camera("A", video("a", ""), keys);
    }

    /** On a screen that is less than a third as wide as the pictures. */
    private void run(Map<String, String> environment, WallFile file, String... flags) throws IOException {
        Stream<String> own = Stream.of("--decoder", "vaapi", "--size", "208x117");
        wall = Camwall.run(
                rig, environment, file, Stream.concat(own, Stream.of(flags)).toArray(String[]::new));
    }

    private void runWithoutImport(WallFile file) throws IOException {
        run(driver.environment(), file, "--headless", "--renderer", "software");
    }

    private void runWithImport(WallFile file) throws IOException {
        run(driver.environmentWithImport(rig), file, "--headless", "--renderer", "shader");
    }

    /** Those that the camera's next frames cause. */
    private List<String> nextDownloads(String camera) throws Exception {
        wall.awaitFrames(camera, 3);
        int before = driver.downloads().size();
        wall.awaitFrames(camera, 10);
        List<String> all = driver.downloads();
        return all.subList(before, all.size());
    }

    private static void assertDriversPicture(Pixels screen) {
        screen.part(0.6, 0.3, 0.9, 0.55).assertColour(PretendedVaapi.COLOUR);
    }

    private void assertSwitchedOff(String way, int times) throws Exception {
        assertThat(wall.metrics().value("camwall_vaapi_fallbacks_total", way)).isEqualTo(times);
        eventually(() -> assertThat(wall.process().output().lines().filter(line -> line.contains(WARNINGS.get(way))))
                .hasSize(times));
    }

    private void assertAtMostOneDownloadForEachFrame(String camera, int spare) throws Exception {
        double downloadsBefore = wall.metrics().value("camwall_gpu_downloads_total");
        wall.awaitFrames(camera, 60);
        double downloads = wall.metrics().value("camwall_gpu_downloads_total");
        assertThat(downloads).isGreaterThan(downloadsBefore);
        assertThat(downloads).isLessThanOrEqualTo(wall.metrics().frames(camera, "decoded") + spare);
    }

    @Test
    void smallTile_getsAShrunkCopyAndItsSnapshotAWholeOneUntilShrinkingFails() throws Exception {
        driver.inject(DriverFault.NO_P010, 1);
        runWithoutImport(oneCamera());

        assertThat(nextDownloads("A")).containsOnly(HALVED);
        assertDriversPicture(wall.snapshot());
        Pixels photo =
                Pixels.ofPng(wall.send("GET", "/api/cameras/A/snapshot.png", "").body());
        assertThat(photo.size()).isEqualTo("640x360");
        assertThat(driver.downloads()).contains(WHOLE);
        assertSwitchedOff(SHRINK, 0);

        driver.inject(DriverFault.FAIL_SCALING, 1);
        eventually(() -> assertThat(nextDownloads("A")).containsOnly(WHOLE));
        assertDriversPicture(wall.snapshot());
        assertSwitchedOff(SHRINK, 1);
        assertThat(wall.metrics().dropped("A", "damaged")).isZero();
    }

    @Test
    void maskedInterlacedOrCroppedPictures_areCopiedWhole() throws Exception {
        runWithoutImport(oneCamera("masks: [[[0, 0], [0.2, 0], [0.2, 1], [0, 1]]]")
                .camera("B", video("b", "-flags +ildct"))
                .camera("C", video("c", ""), "crop: {x: 0.05, y: 0.05, width: 0.9, height: 0.9}"));

        for (String camera : List.of("A", "B", "C")) {
            assertThat(nextDownloads(camera)).isNotEmpty().allMatch(size -> size.startsWith("640x"));
        }
        assertSwitchedOff(SHRINK, 0);
    }

    @Test
    void cameraOnTwoScreens_isDownloadedOnceAtTheSizeOfItsLargerTile() throws Exception {
        runWithoutImport(oneCamera()
                .with(
                        "layouts: [{name: Large, grid: 1x1, tiles: [A]}, {name: Small, grid: 2x2, tiles: [A]}]",
                        "screens: [{layout: Large}, {layout: Small}]"));

        eventually(() -> assertThat(nextDownloads("A")).containsOnly(HALVED));
        // If the small tile has asked first, one frame was downloaded again for the large one.
        assertAtMostOneDownloadForEachFrame("A", 1);
    }

    @Test
    void cameraThatMayBeFrozen_isDownloadedOnceForItsTileAndItsThumbnail() throws Exception {
        Cards cards = Cards.start(rig, 1);
        cards.get(0).inject(Fault.FROZEN);
        runWithoutImport(cards.file().byDefault("tamper: false"));

        // Thumbnails begin after two seconds of like key frames, and each would be one download too many.
        wall.awaitFrames("Card 0", 75);
        assertAtMostOneDownloadForEachFrame("Card 0", 0);
    }

    @Test
    void cameraBehindAnEnlargedOne_isDecodedButNotDownloadedAndComesBack() throws Exception {
        runWithoutImport(
                oneCamera("masks: [[[0, 0], [0.2, 0], [0.2, 1], [0, 1]]]").camera("B", video("b", "")));
        wall.awaitFrames("A", 3);

        wall.json("PUT", "/api/view", "{\"camera\": \"B\"}");
        eventually(() -> {
            double decoded = wall.metrics().frames("A", "decoded");
            assertThat(nextDownloads("B")).containsOnly(HALVED);
            assertThat(wall.metrics().frames("A", "decoded")).isGreaterThan(decoded);
        });

        wall.json("PUT", "/api/view", "{\"camera\": null}");
        assertThat(nextDownloads("A")).contains(WHOLE);
    }

    @ParameterizedTest
    @CsvSource({
        "NO_SCALING, NO_IMPORT",
        "FAIL_SCALING, FAIL_EXPORT",
        "SCALE_PADDING, EXPORT_WRONG_OFFSET",
        "SCALE_NO_CHROMA, FAIL_IMPORT",
        "SCALE_BY_SKIPPING, FAIL_BINDING"
    })
    void waysThatFailTheirProof_areSwitchedOffAtTheStart(DriverFault scaling, DriverFault sharing) throws Exception {
        driver.inject(scaling, 1);
        driver.inject(sharing, 1);
        runWithImport(oneCamera());

        assertThat(nextDownloads("A")).containsOnly(WHOLE);
        assertThat(driver.downloads()).doesNotContain(HALVED);
        assertDriversPicture(wall.snapshot());
        assertSwitchedOff(SHRINK, 1);
        assertSwitchedOff(DMA_BUF, 1);
    }

    @ParameterizedTest
    @CsvSource({"FAIL_EXPORT", "FAIL_IMPORT"})
    void dmaBufs_spareEveryDownloadUntilTheyFail(DriverFault fault) throws Exception {
        runWithImport(oneCamera());

        assertThat(nextDownloads("A")).isEmpty();
        assertDriversPicture(wall.snapshot());
        assertSwitchedOff(DMA_BUF, 0);
        long open = openFiles();
        wall.awaitFrames("A", 50);
        assertThat(openFiles()).isLessThan(open + 25);

        driver.inject(fault, 1);
        eventually(() -> assertThat(nextDownloads("A")).containsOnly(HALVED));
        assertDriversPicture(wall.snapshot());
        assertSwitchedOff(DMA_BUF, 1);
        assertThat(wall.metrics().dropped("A", "damaged")).isZero();
    }

    @Test
    void watchedCamera_whoseTileNeedsNoDownload_isShrunkForItsLooks() throws Exception {
        runWithImport(new WallFile().camera("A", video("a", ""), "tamper: false"));

        eventually(() -> assertThat(nextDownloads("A")).containsOnly(HALVED));
        assertThat(driver.downloads()).doesNotContain(WHOLE);
    }

    private long openFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("/proc/" + wall.process().pid() + "/fd"))) {
            return files.count();
        }
    }

    @Test
    void framesThatFailToDecode_doNotSwitchAWayOff() throws Exception {
        runWithImport(oneCamera());
        wall.awaitFrames("A", 3);

        driver.inject(DriverFault.FAIL_SYNC, 1);
        eventually(() -> assertThat(wall.metrics().dropped("A", "damaged")).isPositive());
        assertSwitchedOff(DMA_BUF, 0);
        assertSwitchedOff(SHRINK, 0);
    }

    @ParameterizedTest
    @CsvSource({"0", "1"})
    void x11WindowOnAGpu_opensAgainWithEglAndShowsThePictureWhetherThatHelpsOrNot(int fails) throws Exception {
        driver.inject(DriverFault.FAIL_IMPORT, fails);
        Desktop desktop = Desktop.withOpenbox(rig);
        Map<String, String> environment = new HashMap<>(driver.environmentWithImport(rig));
        environment.putAll(desktop.environment());
        environment.put("force_gl_renderer", "A pretended GPU");
        run(environment, oneCamera());

        assertThat(nextDownloads("A").isEmpty()).isEqualTo(fails == 0);
        eventually(() -> assertDriversPicture(desktop.wall()));
        assertSwitchedOff(DMA_BUF, fails);
        assertThat(wall.metrics().value("camwall_context_rebuilds_total")).isZero();
    }
}
