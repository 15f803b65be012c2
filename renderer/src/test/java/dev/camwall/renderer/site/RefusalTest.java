package dev.camwall.renderer.site;

import static dev.camwall.renderer.site.Samples.at;
import static dev.camwall.renderer.site.Samples.write;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RefusalTest {
    @TempDir
    Path folder;

    @Test
    void read_noFileToRead_saysWhy() throws Exception {
        assertRefused(at(folder.resolve("a.obj")), "no such file");
        assertRefused(at(Files.createDirectory(folder.resolve("b.obj"))), "a folder");
        assertRefused(write(folder.resolve("c.obj"), ""), "empty");
        assertRefused(write(folder.resolve("d.fbx"), Samples.OBJ), "must end in");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void read_pipe_isNeverOpened() throws Exception {
        for (String name : new String[] {"a.ply", "paint.mtl"}) {
            assertThat(new ProcessBuilder("mkfifo", folder.resolve(name).toString())
                            .start()
                            .waitFor())
                    .isZero();
        }
        assertRefused(at(folder.resolve("a.ply")), "not a plain file");
        try (Model model = Samples.read(write(folder.resolve("a.obj"), Samples.OBJ))) {
            assertThat(model.meshes()).hasSize(1);
        }
    }

    /** Assimp has an importer for STL, and would find it by the content. */
    @Test
    void read_anotherFormatUnderOurName_isNotTried() throws Exception {
        String stl = """
                solid a
                facet normal 0 0 1
                outer loop
                vertex 0 0 0
                vertex 1 0 0
                vertex 0 1 0
                endloop
                endfacet
                endsolid a
                """;
        assertRefused(write(folder.resolve("a.gltf"), stl), "not glTF 2");
        assertRefused(write(folder.resolve("a.glb"), stl), "not glTF 2");
        assertRefused(write(folder.resolve("a.obj"), stl), "OBJ");
        assertRefused(write(folder.resolve("a.ply"), stl), "not a PLY");
        assertRefused(write(folder.resolve("a.png"), stl), "not a PNG or JPEG");
    }

    @Test
    void read_cutShort_saysSo() throws Exception {
        assertRefused(write(folder.resolve("a.ply"), Samples.PLY.replace("4 0 1 2 3\n", "")), "cut short");
        assertRefused(write(folder.resolve("b.ply"), Samples.PLY.substring(0, 40)), "cut short");
        assertRefused(write(folder.resolve("b.ply"), Samples.PLY.replace(" 2 3\n", "")), "cut short");
        assertRefused(cut("c.ply", Samples.binaryPly(LITTLE_ENDIAN, true, new float[9]), 1), "cut short");
        assertRefused(cut("a.png", Samples.image("png", BufferedImage.TYPE_INT_RGB), 20), "cut short");
        assertRefused(cut("a.jpg", Samples.image("jpeg", BufferedImage.TYPE_INT_RGB), 4), "cut short");
        assertRefused(cut("a.glb", Samples.glb(), 20), "damaged");
        assertRefused(
                write(folder.resolve("a.gltf"), Samples.gltf(Samples.ONE_NODE, "\"uri\": \"a.bin\",")), "needs a.bin");
    }

    @Test
    void read_badGeometry_namesTheFault() throws Exception {
        assertRefused(
                write(folder.resolve("a.ply"), Samples.PLY.replace("1 2 3\n", "1 2 4\n")), "vertex that is not there");
        assertRefused(write(folder.resolve("a.obj"), Samples.OBJ.replace("4/4", "9/4")), "out of range");
        assertRefused(write(folder.resolve("b.obj"), Samples.OBJ.replace("v 2 0 0", "v nan 0 0")), "not a number");
        assertRefused(write(folder.resolve("c.obj"), "v 0 0 0\nv 1 1 1\nl 1 2\n"), "no triangles and no points");
        byte[] survey = Samples.binaryPly(LITTLE_ENDIAN, false, 500_000, 5_400_000, 80);
        assertRefused(write(folder.resolve("b.ply"), survey), "5400 km from its origin");
    }

    @Test
    void read_overALimit_statesIt() throws Exception {
        assertRefused(
                write(folder.resolve("a.ply"), Samples.plyHeader("ascii", 4_000_000_000L, 0)), "4,000,000,000 points");
        assertRefused(at(sparse("a.obj", 257)), "257 MiB, and the limit is 256");
        sparse("a.bin", 256);
        assertRefused(
                write(folder.resolve("a.gltf"), Samples.gltf(Samples.ONE_NODE, "\"uri\": \"a.bin\",")), "257 MiB");
        ByteBuffer png = ByteBuffer.wrap(Samples.image("png", BufferedImage.TYPE_INT_RGB));
        assertRefused(write(folder.resolve("a.png"), png.putInt(16, 90_000).array()), "90,000 pixels on a side");
        assertRefused(
                write(
                        folder.resolve("a.png"),
                        png.putInt(16, 9000).putInt(20, 9000).array()),
                "81,000,000 pixels");
    }

    @Test
    void read_smallMeshInManyPlaces_countsEachOfThem() throws Exception {
        Files.write(folder.resolve("a.bin"), new byte[360_000]);
        String children =
                IntStream.rangeClosed(1, 300).mapToObj(String::valueOf).collect(Collectors.joining(","));
        String gltf = """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"children": [%s]}%s],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 30000, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 360000}], "buffers": [{"uri": "a.bin", "byteLength": 360000}]}
                """.formatted(children, ", {\"mesh\": 0}".repeat(300));
        assertRefused(write(folder.resolve("a.gltf"), gltf), "9,000,000 vertices");
    }

    private GroundFile cut(String name, byte[] bytes, int lost) throws IOException {
        return write(folder.resolve(name), Arrays.copyOf(bytes, bytes.length - lost));
    }

    private Path sparse(String name, long mebibytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(mebibytes << 20);
        }
        return folder.resolve(name);
    }

    private static void assertRefused(GroundFile file, String why) {
        assertThatThrownBy(() -> Samples.read(file).close(), "%s", file.file())
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(why);
    }
}
