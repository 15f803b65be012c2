package dev.camwall.simulator.site;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes blocks as a model or a floor plan. */
final class SiteFiles {
    private static final int PIXELS_PER_METRE = 40;

    private SiteFiles() {}

    /** With y up, and the colours in a second file. */
    static void writeObj(List<Block> blocks, Path file, Path materials) throws IOException {
        StringBuilder obj = new StringBuilder("mtllib " + materials.getFileName() + "\n");
        StringBuilder mtl = new StringBuilder();
        Map<Integer, List<Block>> byColour =
                blocks.stream().collect(Collectors.groupingBy(Block::rgb, TreeMap::new, Collectors.toList()));
        byColour.forEach((rgb, alike) -> {
            mtl.append("newmtl c" + rgb + "\nKd "
                    + words((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0));
            obj.append("usemtl c" + rgb + "\n");
            for (Block block : alike) {
                block.corners().forEach(corner -> obj.append("v " + words(corner.x(), corner.z(), -corner.y())));
                for (List<Integer> face : Block.FACES) {
                    // A negative index counts back from the last vertex.
                    obj.append(
                            face.stream().map(corner -> " " + (corner - 8)).collect(Collectors.joining("", "f", "\n")));
                }
            }
        });
        Files.writeString(materials, mtl);
        Files.writeString(file, obj);
    }

    /** From above, and clear where there is nothing. */
    static void writePng(List<Block> blocks, double widthMetres, double depthMetres, Path file) throws IOException {
        int width = pixels(widthMetres);
        int height = pixels(depthMetres);
        // Each row starts with its filter, which stays 0 for none.
        int stride = 1 + 4 * width;
        ByteBuffer rows = ByteBuffer.allocate(stride * height);
        for (Block block :
                blocks.stream().sorted(Comparator.comparingDouble(Block::z1)).toList()) {
            for (int y = pixels(block.y0()); y < pixels(block.y1()); y++) {
                for (int x = pixels(block.x0()); x < pixels(block.x1()); x++) {
                    rows.putInt((height - 1 - y) * stride + 1 + 4 * x, block.rgb() << 8 | 255);
                }
            }
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(rows.array());
        }
        byte[] rgba8 = {8, 6, 0, 0, 0};
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
            out.write(chunk(
                    "IHDR",
                    ByteBuffer.allocate(13)
                            .putInt(width)
                            .putInt(height)
                            .put(rgba8)
                            .array()));
            out.write(chunk("IDAT", packed.toByteArray()));
            out.write(chunk("IEND", new byte[0]));
        }
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
        chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) crc.getValue()).array();
    }

    private static int pixels(double metres) {
        return (int) Math.round(metres * PIXELS_PER_METRE);
    }

    private static String words(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.valueOf(Math.round(value * 1000) / 1000.0))
                .collect(Collectors.joining(" ", "", "\n"));
    }
}
