package dev.camwall.renderer.site;

import static dev.camwall.renderer.site.Samples.floats;
import static dev.camwall.renderer.site.Samples.read;
import static dev.camwall.renderer.site.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void read_pngOfAnyDepth_isAnUprightUnlitQuad(int type) throws Exception {
        try (Model model = read(write(folder.resolve("plan.png"), Samples.image("png", type)))) {
            assertThat(model.bounds()).isEqualTo(new Bounds(0, 0, 0, 8, 4, 0));
            assertThat(model.meshes().get(0).lit()).isFalse();
            assertThat(cornerColor(model, 0, 1)).isEqualTo(0xffffffff);
            assertThat(cornerColor(model, 0, 0)).isEqualTo(type == BufferedImage.TYPE_INT_ARGB ? 0 : 0xff);
        }
    }

    /** EXIF names the sides at which the first row and the first column are to be seen. */
    @ParameterizedTest
    @CsvSource({"1,0,1,4", "2,1,1,4", "3,1,0,4", "4,0,0,4", "5,0,1,16", "6,1,1,16", "7,1,0,16", "8,0,0,16", "9,0,1,4"})
    void read_jpegWithOrientation_isTurned(int orientation, int right, int up, float depth) throws Exception {
        byte[] jpeg = Samples.image("jpeg", BufferedImage.TYPE_INT_RGB);
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100" + "0"
                        + orientation + "0000" + "00000000");
        ByteBuffer file = ByteBuffer.allocate(jpeg.length + exif.length);
        file.put(jpeg, 0, 2).put(exif).put(jpeg, 2, jpeg.length - 2);
        try (Model model = read(write(folder.resolve("plan.jpg"), file.array()))) {
            assertThat(model.bounds().maxY()).isEqualTo(depth);
            assertThat(cornerColor(model, right, up) >>> 24).isGreaterThan(240);
        }
    }

    private static int cornerColor(Model model, int right, int up) {
        Mesh quad = model.meshes().get(0);
        Image image = model.textures().get(quad.texture());
        int corner = right + 2 * up;
        assertThat(floats(quad, corner, 0, 2))
                .containsExactly(right * 8, up * model.bounds().maxY());
        float[] uv = floats(quad, corner, Mesh.UV_OFFSET, 2);
        int pixel = Math.round(uv[1]) * (image.height() - 1) * image.width() + Math.round(uv[0]) * (image.width() - 1);
        return Samples.rgba(image.rgba(), 4 * pixel);
    }
}
