package dev.camwall.simulator.site;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.camwall.simulator.site.Block.Corner;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes blocks as a model, a floor plan or a point cloud. */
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

    /** With z up. The points are spread by area, and shaded by their face, as a cloud is drawn without light. */
    static void writePly(List<Block> blocks, int points, Path file) throws IOException {
        record Face(List<Corner> corners, int rgb, double light) {}
        double[] lights = {1.25, 1, .8, .7, .9};
        List<Face> faces = new ArrayList<>();
        for (Block block : blocks) {
            for (int side = 0; side < lights.length; side++) {
                faces.add(new Face(
                        Block.FACES.get(side).stream().map(block.corners()::get).toList(), block.rgb(), lights[side]));
            }
        }
        double[] areaSoFar =
                faces.stream().mapToDouble(face -> area(face.corners)).toArray();
        Arrays.parallelPrefix(areaSoFar, Double::sum);
        SplittableRandom random = new SplittableRandom(1);
        ByteBuffer point = ByteBuffer.allocate(15).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            out.write(("ply\nformat binary_little_endian 1.0\nelement vertex " + points
                            + "\nproperty float x\nproperty float y\nproperty float z"
                            + "\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n")
                    .getBytes(US_ASCII));
            for (int count = 0; count < points; count++) {
                int found = Arrays.binarySearch(areaSoFar, random.nextDouble(areaSoFar[areaSoFar.length - 1]));
                Face face = faces.get(found < 0 ? -found - 1 : found);
                Corner at = within(face.corners, random.nextDouble(), random.nextDouble());
                point.clear().putFloat((float) at.x()).putFloat((float) at.y()).putFloat((float) at.z());
                for (int shift = 16; shift >= 0; shift -= 8) {
                    point.put((byte) Math.min(255, Math.round((face.rgb >> shift & 255) * face.light)));
                }
                out.write(point.array());
            }
        }
    }

    private static double area(List<Corner> quad) {
        return within(quad, 0, .5).distance(within(quad, 1, .5))
                * within(quad, .5, 0).distance(within(quad, .5, 1));
    }

    private static Corner within(List<Corner> quad, double along, double up) {
        return quad.get(0).towards(quad.get(1), along).towards(quad.get(3).towards(quad.get(2), along), up);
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
