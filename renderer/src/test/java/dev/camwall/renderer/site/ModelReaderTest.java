package dev.camwall.renderer.site;

import static dev.camwall.renderer.site.Samples.floats;
import static dev.camwall.renderer.site.Samples.read;
import static dev.camwall.renderer.site.Samples.rgba;
import static dev.camwall.renderer.site.Samples.write;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelReaderTest {
    @TempDir
    Path folder;

    @Test
    void read_eachFormat_liesFlatAndFacesUp() throws Exception {
        write(folder.resolve("the buffer.bin"), Samples.gltfBuffer());
        for (GroundFile file : List.of(
                write(folder.resolve("a.obj"), Samples.OBJ),
                write(folder.resolve("a.PLY"), Samples.PLY),
                write(folder.resolve("b.ply"), Samples.binaryPly(BIG_ENDIAN, true, 0, 0, 0, 2, 0, 0, 0, 3, 0)),
                write(folder.resolve("a.gltf"), Samples.gltf(Samples.ONE_NODE)),
                write(folder.resolve("b.gltf"), Samples.gltf(Samples.ONE_NODE, "\"uri\": \"the%20buffer.bin\",")),
                write(folder.resolve("a.glb"), Samples.glb()),
                write(folder.resolve("windows.obj"), fromWindows(Samples.OBJ)),
                write(folder.resolve("windows.ply"), fromWindows(Samples.PLY)),
                write(
                        folder.resolve("gap.ply"),
                        Samples.PLY.replace("30\n", "30\n\n").strip()),
                write(folder.resolve("windows.gltf"), fromWindows(Samples.gltf(Samples.ONE_NODE))))) {
            try (Model model = read(file)) {
                Mesh mesh = model.meshes().get(0);
                assertBounds(model, 0, 0, 0, 2, 3, 0);
                assertThat(mesh.indexCount()).as("%s", file).isEqualTo(3 * (mesh.vertexCount() - 2));
                assertThat(floats(mesh, 1, Mesh.NORMAL_OFFSET, 3))
                        .containsExactly(new float[] {0, 0, 1}, within(1e-6f));
            }
        }
    }

    @Test
    void read_scaleAndUpGiven_overrideTheFormat() throws Exception {
        Path file = write(folder.resolve("a.ply"), Samples.PLY).file();
        try (Model model = read(new GroundFile(file, 10, 1, GroundFile.Up.Y))) {
            assertBounds(model, 0, 0, 0, 20, 0, 30);
            assertThat(floats(model.meshes().get(0), 0, Mesh.NORMAL_OFFSET, 3)[1])
                    .isEqualTo(-1);
            assertThat(rgba(model.meshes().get(0).vertices(), Mesh.COLOR_OFFSET))
                    .isEqualTo(0x0a141eff);
        }
    }

    @Test
    void read_nestedInstances_areMovedAndShareOneMeshAndTexture() throws Exception {
        String nodes = """
                {"translation": [10, 1, 0], "children": [1, 2]}, {"mesh": 0}, {"mesh": 0, "scale": [2, 1, 2]}""";
        try (Model model = read(write(folder.resolve("a.gltf"), Samples.gltf(nodes)))) {
            assertBounds(model, 10, 0, 1, 14, 6, 1);
            assertThat(model.meshes()).hasSize(1);
            assertThat(model.textures()).extracting(Image::width).containsExactly(32);
            Mesh mesh = model.meshes().get(0);
            assertThat(mesh.indices().asIntBuffer().get(5)).isEqualTo(5);
            assertThat(floats(mesh, 0, Mesh.UV_OFFSET, 2)).containsExactly(0, 1);
            assertThat(rgba(mesh.vertices(), Mesh.COLOR_OFFSET))
                    .as("linear to sRGB")
                    .isEqualTo(0xff8000ff);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"old tiles.png", "C:\\Users\\someone\\old tiles.png", "./old tiles.png"})
    void read_objWithTexture_findsItBesideTheModel(String reference) throws Exception {
        write(folder.resolve("paint.mtl"), fromWindows("newmtl paint\nKd 0 0 0\nmap_Kd " + reference + "\n"));
        write(folder.resolve("old tiles.png"), Samples.image("png", BufferedImage.TYPE_INT_RGB));
        try (Model model = read(write(folder.resolve("a.obj"), Samples.OBJ))) {
            Mesh mesh = model.meshes().get(0);
            assertThat(mesh.texture()).isZero();
            assertThat(floats(mesh, 0, Mesh.UV_OFFSET, 2)).containsExactly(0, 1);
            assertThat(rgba(mesh.vertices(), Mesh.COLOR_OFFSET)).isEqualTo(0xffffffff);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.png", "paint.mtl", "folder"})
    void read_textureUnusable_showsTheMaterialsColour(String texture) throws Exception {
        Files.createDirectory(folder.resolve("folder"));
        write(folder.resolve("paint.mtl"), "newmtl paint\nKd 1 0.2 0\nd 0.4\nmap_Kd " + texture + "\n");
        try (Model model = read(write(folder.resolve("a.obj"), Samples.OBJ))) {
            assertThat(model.meshes().get(0).texture()).isEqualTo(Mesh.NO_TEXTURE);
            assertThat(rgba(model.meshes().get(0).vertices(), Mesh.COLOR_OFFSET))
                    .isEqualTo(0xff330066);
        }
    }

    /** Such a body looks like more of the header's last line end. */
    @ParameterizedTest
    @ValueSource(ints = {'\n', '\r', ' ', 0})
    void read_binaryCloudStartingWithWhiteSpace_keepsEveryFinitePoint(int firstByte) throws Exception {
        float x = Float.intBitsToFloat(0x3f800000 | firstByte);
        byte[] ply = Samples.binaryPly(LITTLE_ENDIAN, false, x, 2, 3, Float.NaN, 0, 0, 4, 5, 6);
        try (Model model = read(write(folder.resolve("a.ply"), ply))) {
            Cloud cloud = model.clouds().get(0);
            assertBounds(model, x, 2, 3, 4, 5, 6);
            assertThat(cloud.pointCount()).isEqualTo(2);
            assertThat(rgba(cloud.points(), Cloud.POINT_BYTES + Cloud.COLOR_OFFSET))
                    .isEqualTo(0x0a141eff);
        }
    }

    @Test
    void read_cloudWithoutColours_isLighterHigherUp() throws Exception {
        try (Model model = read(write(folder.resolve("a.obj"), "v 0 0 0\nv 0 1 0\nv 0 2 0\n"))) {
            assertThat(List.of(0, 1, 2))
                    .map(point ->
                            rgba(model.clouds().get(0).points(), point * Cloud.POINT_BYTES + Cloud.COLOR_OFFSET) >>> 8)
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void read_largeCloud_tellsItsProgressOnTheWay() throws Exception {
        GroundFile file = write(folder.resolve("a.ply"), Samples.binaryPly(LITTLE_ENDIAN, false, new float[660_000]));
        List<Double> progress = new ArrayList<>();
        read(file, progress::add).close();
        assertThat(progress).isSorted().anyMatch(part -> part > .2 && part < .6);
    }

    private static String fromWindows(String text) {
        return "\ufeff" + text.replace("\n", "\r\n");
    }

    private static void assertBounds(Model model, float... expected) {
        Bounds box = model.bounds();
        assertThat(new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()})
                .containsExactly(expected, within(1e-5f));
    }
}
