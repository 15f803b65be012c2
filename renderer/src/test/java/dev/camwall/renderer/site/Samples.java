package dev.camwall.renderer.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Folder;
import dev.camwall.renderer.site.process.GroundReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;

/** Tiny files of each format. The meshes are one triangle or quad, 2 units along x and 3 along the other level axis. */
final class Samples {
    static final String OBJ = """
            mtllib paint.mtl
            v 0 0 0
            v 2 0 0
            v 2 0 -3
            v 0 0 -3
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            usemtl paint
            f 1/1 2/2 3/3 4/4
            """;
    static final String PLY = plyHeader("ascii", 4, 1) + """
            0 0 0 10 20 30
            2 0 0 10 20 30
            2 3 0 10 20 30
            0 3 0 10 20 30
            4 0 1 2 3
            """;
    static final String ONE_NODE = "{\"mesh\": 0}";

    private Samples() {}

    static String plyHeader(String format, long vertices, long faces) {
        return "ply\nformat " + format + " 1.0\nelement vertex " + vertices
                + "\nproperty float x\nproperty float y\nproperty float z"
                + "\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                + (faces == 0 ? "" : "element face " + faces + "\nproperty list uchar int vertex_indices\n")
                + "end_header\n";
    }

    /** Each three coordinates are a vertex. With a face, the first three make it. */
    static byte[] binaryPly(ByteOrder order, boolean face, float... xyz) {
        String format = order == ByteOrder.BIG_ENDIAN ? "binary_big_endian" : "binary_little_endian";
        byte[] header = plyHeader(format, xyz.length / 3, face ? 1 : 0).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header.length + 5 * xyz.length + (face ? 13 : 0));
        file.order(order).put(header);
        for (int at = 0; at < xyz.length; at += 3) {
            file.putFloat(xyz[at]).putFloat(xyz[at + 1]).putFloat(xyz[at + 2]).put(new byte[] {10, 20, 30});
        }
        return (face ? file.put((byte) 3).putInt(0).putInt(1).putInt(2) : file).array();
    }

    /** Positions, texture coordinates and indices. */
    static byte[] gltfBuffer() {
        ByteBuffer buffer = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {0, 0, 0, 2, 0, 0, 0, 0, -3, 0, 1, 1, 1, 0, 0});
        return buffer.position(60).putInt(0).putInt(1).putInt(2).array();
    }

    static String gltf(String nodes) throws IOException {
        return gltf(nodes, "\"uri\": \"" + dataUri("application/octet-stream", gltfBuffer()) + "\",");
    }

    /** Node 0 is the root. The buffer's source is a member of its object, with its comma. */
    static String gltf(String nodes, String bufferSource) throws IOException {
        return """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [%s],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.216, 0, 1], "baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "%s"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                  {"bufferView": 0, "byteOffset": 60, "componentType": 5125, "count": 3, "type": "SCALAR"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 72}], "buffers": [{%s "byteLength": 72}]}
                """.formatted(nodes, dataUri("image/png", image("png", BufferedImage.TYPE_INT_RGB)), bufferSource);
    }

    static byte[] glb() throws IOException {
        String json = gltf(ONE_NODE, "");
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + 72).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
        return file.putInt(72).put("BIN\0".getBytes(UTF_8)).put(gltfBuffer()).array();
    }

    /** 32 by 16 pixels. The top left quarter is white; the rest is black or, if it can be, clear. */
    static byte[] image(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(32, 16, type);
        for (int at = 0; at < 16 * 8; at++) {
            image.setRGB(at % 16, at / 16, 0xffffffff);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    static GroundFile at(Path file) {
        return new GroundFile(file, 1, 8, GroundFile.Up.AUTO);
    }

    static GroundFile write(Path file, byte[] bytes) throws IOException {
        return at(Files.write(file, bytes));
    }

    static GroundFile write(Path file, String text) throws IOException {
        return write(file, text.getBytes(UTF_8));
    }

    /** In this process, and so only for files that Assimp survives. */
    static Model read(GroundFile file) throws BadFileException {
        return read(file, part -> {});
    }

    static Model read(GroundFile file, DoubleConsumer progress) throws BadFileException {
        return GroundReader.read(file, new Folder(file.file(), bytes -> {}, sought -> {}), progress);
    }

    static float[] floats(Mesh mesh, int vertex, int offset, int count) {
        float[] values = new float[count];
        mesh.vertices().asFloatBuffer().get((vertex * Mesh.VERTEX_BYTES + offset) / Float.BYTES, values);
        return values;
    }

    /** 0xRRGGBBAA. */
    static int rgba(ByteBuffer bytes, int at) {
        return bytes.duplicate().getInt(at);
    }

    private static String dataUri(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
