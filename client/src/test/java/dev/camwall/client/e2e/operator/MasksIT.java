package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class MasksIT {
    private static final int MASK = 0x303030;
    private static final String LEFT_HALF = "masks: [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]";
    private static final String SETTINGS = "evidence: {folder: saved}\nalarms: {clip: {before: 1s, after: 1s}}";

    @RegisterExtension
    final Rig rig = new Rig();

    private static Pixels left(Pixels picture) {
        return picture.part(0.15, 0.3, 0.45, 0.55);
    }

    private static Pixels leftOf(Camwall wall, String camera) throws Exception {
        return left(Pixels.ofPng(
                wall.send("GET", Camwall.pathOf(camera) + "/snapshot.png", "").body()));
    }

    private List<Path> clips() throws Exception {
        try (Stream<Path> files = Files.list(rig.file("saved"))) {
            return files.filter(file -> file.toString().endsWith(".mp4")).toList();
        }
    }

    private Pixels firstFrame(Path clip) throws Exception {
        Path png = rig.file("first.png");
        Taping.tool(png.getParent(), "ffmpeg -v error -y -i " + clip + " -frames:v 1 " + png);
        return Pixels.ofPng(Files.readAllBytes(png));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void secondEntry_leftAloneInTheFile_isMaskedForFiveSecondsAndItsPastForGood(String renderer) throws Exception {
        Cards cards = Cards.start(rig, 1);
        WallFile both =
                cards.file().camera("Public", cards.get(0).url(), LEFT_HALF).with(SETTINGS);
        Camwall wall = Camwall.run(rig, Map.of(), both, "--headless", "--size", "640x360", "--renderer", renderer);
        wall.awaitFrames("Card 0", 10);
        leftOf(wall, "Card 0").assertColour(MASK);
        wall.send("POST", Camwall.pathOf("Card 0") + "/alarm", "{}");
        Patience.eventually(() -> {
            assertThat(rig.file("saved")).exists();
            assertThat(clips()).hasSize(1);
        });

        long saved = System.nanoTime();
        cards.file().with(SETTINGS).save(rig);
        assertThat(wall.send("POST", "/api/reload", "").statusCode()).isEqualTo(200);

        assertThat(wall.cameras()).hasSize(1);
        Patience.eventually(() -> leftOf(wall, "Card 0").assertColour(Cards.colour(0)));
        assertThat(Duration.ofNanos(System.nanoTime() - saved)).isGreaterThan(Duration.ofSeconds(5));
        Patience.eventually(() -> left(wall.snapshot()).assertColour(Cards.colour(0)));
        assertThat(wall.send("POST", Camwall.pathOf("Card 0") + "/clip", "").statusCode())
                .isEqualTo(200);
        assertThat(clips()).hasSize(2);
        for (Path clip : clips()) {
            left(firstFrame(clip)).assertColour(MASK);
            firstFrame(clip).part(0.55, 0.3, 0.7, 0.55).assertColour(Cards.colour(0));
        }
    }
}
