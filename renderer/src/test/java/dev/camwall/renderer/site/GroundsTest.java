package dev.camwall.renderer.site;

import static dev.camwall.renderer.site.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundsTest {
    private final Grounds grounds = new Grounds();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        grounds.close();
    }

    @Test
    void open_texturedModelUnderForeignNames_arrivesWholeAndOutlivesItsGround() throws Exception {
        // As URIs, these names work in any locale.
        String place = Files.createDirectory(Path.of(URI.create(folder.toUri() + "S%C3%BCd%20%231")))
                .toUri()
                .toString();
        write(Path.of(URI.create(place + "paint.mtl")), "newmtl paint\nmap_Kd \u5e8a.png\n");
        write(Path.of(URI.create(place + "%E5%BA%8A.png")), Samples.image("png", BufferedImage.TYPE_INT_RGB));
        GroundFile file = write(Path.of(URI.create(place + "B%C3%BCro%20A.obj")), Samples.OBJ);
        Ground ground = grounds.open(file);
        List<Ground.State> heard = new CopyOnWriteArrayList<>();
        ground.addListener(() -> heard.add(ground.state()));
        assertThat(outcome(ground)).isInstanceOf(Ground.Ready.class);
        await().until(() -> heard.contains(ground.state()));

        Model model = ground.retainModel();
        ground.close();

        try (model;
                Model expected = Samples.read(file)) {
            assertThat(ground.retainModel()).isNull();
            assertThat(model.bounds()).isEqualTo(expected.bounds());
            assertThat(model.meshes()).isEqualTo(expected.meshes());
            assertThat(model.textures()).hasSize(1).isEqualTo(expected.textures());
        }
        assertThatThrownBy(model::retain).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void fileChanged_missingFileAppears_turnsTrue() throws Exception {
        Path file = folder.resolve("a.obj");
        try (Ground ground = grounds.open(Samples.at(file))) {
            assertThat(outcome(ground)).isEqualTo(new Ground.Failed(file + ": there is no such file"));
            assertThat(ground.fileChanged()).isFalse();
            write(file, Samples.OBJ);
            assertThat(ground.fileChanged()).isTrue();
        }
    }

    @Test
    void fileChanged_missingBufferAppears_turnsTrue() throws Exception {
        GroundFile file = write(folder.resolve("a.gltf"), Samples.gltf(Samples.ONE_NODE, "\"uri\": \"a.bin\","));
        try (Ground ground = grounds.open(file)) {
            assertThat(outcome(ground)).isInstanceOf(Ground.Failed.class);
            assertThat(ground.files()).contains(file.file(), folder.resolve("a.bin"));
            assertThat(ground.fileChanged()).isFalse();
            write(folder.resolve("a.bin"), Samples.gltfBuffer());
            assertThat(ground.fileChanged()).isTrue();
        }
    }

    /** One wrong byte, in an image's media type, is enough. */
    @Test
    void open_fileCrashesAssimp_failsThatFloorAlone() throws Exception {
        String gltf = Samples.gltf(Samples.ONE_NODE).replace("image/png", "image3png");
        try (Ground first = grounds.open(write(folder.resolve("a.gltf"), gltf));
                Ground second = grounds.open(write(folder.resolve("b.ply"), Samples.PLY))) {
            assertThat(((Ground.Failed) outcome(first)).message()).contains("a.gltf: its reader crashed");
            assertThat(outcome(second)).isInstanceOf(Ground.Ready.class);
        }
    }

    @Test
    void close_whileLoading_leavesNoProcessAndNoThread() throws Exception {
        Ground ground = grounds.open(slowFile());
        ProcessHandle reader = reader();
        ground.close();
        await().until(() -> !reader.isAlive());
        await().until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("camwall-site")));
        assertThat(ground.state()).isEqualTo(new Ground.Loading(0));
    }

    @Test
    void open_damagedFiles_eachEndsInAModelOrAMessage() throws Exception {
        openDamaged(3);
    }

    @Test
    @Tag("slow")
    void open_manyDamagedFiles_eachEndsInAModelOrAMessage() throws Exception {
        openDamaged(42);
    }

    /** The formats take turns, and each file costs a JVM. Every third is cut short, and the others mutated. */
    private void openDamaged(int count) throws IOException {
        Random random = new Random(count);
        List<Map.Entry<String, byte[]>> sound = List.of(
                Map.entry("a.obj", Samples.OBJ.getBytes(UTF_8)),
                Map.entry("a.ply", Samples.PLY.getBytes(UTF_8)),
                Map.entry("b.ply", Samples.binaryPly(ByteOrder.LITTLE_ENDIAN, true, new float[90])),
                Map.entry("a.gltf", Samples.gltf(Samples.ONE_NODE).getBytes(UTF_8)),
                Map.entry("a.glb", Samples.glb()),
                Map.entry("a.png", Samples.image("png", BufferedImage.TYPE_INT_RGB)),
                Map.entry("a.jpg", Samples.image("jpeg", BufferedImage.TYPE_INT_RGB)));
        List<String> messages = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            byte[] whole = sound.get(index % sound.size()).getValue();
            byte[] bytes = Arrays.copyOf(whole, index % 3 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int change = 0; index % 3 != 0 && change < 3; change++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Path file = folder.resolve(sound.get(index % sound.size()).getKey());
            try (Ground ground = grounds.open(write(file, bytes))) {
                if (outcome(ground) instanceof Ground.Failed failed) {
                    assertThat(failed.message()).startsWith(file + ": ").doesNotContain("\n", "Exception");
                    messages.add(failed.message());
                }
            }
        }
        assertThat(messages).hasSizeGreaterThanOrEqualTo(count / 3);
    }

    /** It takes seconds, so its reader can be caught at work. */
    private GroundFile slowFile() throws IOException {
        return write(
                folder.resolve("slow.ply"), Samples.binaryPly(ByteOrder.LITTLE_ENDIAN, false, new float[6_000_000]));
    }

    private static ProcessHandle reader() {
        return await().pollInterval(Duration.ofMillis(5))
                .until(() -> readers().toList(), found -> !found.isEmpty())
                .get(0);
    }

    private static Stream<ProcessHandle> readers() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains("-XX:+DisplayVMOutputToStderr"));
    }

    private static Ground.State outcome(Ground ground) {
        return await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(ground::state, state -> !(state instanceof Ground.Loading));
    }
}
