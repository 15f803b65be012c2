package dev.camwall.simulator.clip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** An elementary stream in a file. */
public record ClipFile(Path file, Codec codec) implements ClipSource {
    private static final long MAX_BYTES = 256 << 20;

    public static ClipFile of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".h264")) {
            return new ClipFile(file, Codec.H264);
        }
        if (name.endsWith(".h265") || name.endsWith(".hevc")) {
            return new ClipFile(file, Codec.H265);
        }
        throw new IllegalArgumentException("A recording's name must end in .h264, .h265 or .hevc: " + file);
    }

    Clip read() throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " is larger than " + (MAX_BYTES >> 20) + " MiB");
        }
        List<List<byte[]>> pictures = AnnexB.pictures(Files.readAllBytes(file), codec);
        List<ByteBuffer> first = pictures.stream()
                .limit(1)
                .flatMap(List::stream)
                .map(ByteBuffer::wrap)
                .toList();
        if (first.stream().noneMatch(codec::isKey) || first.stream().noneMatch(codec::isSequenceParameterSet)) {
            throw new IOException(file + " does not start with " + codec + " parameter sets and a key frame");
        }
        return new Clip(codec, pictures, displayShifts(pictures));
    }

    /**
     * For each picture, its place on the screen less its place in the stream. The file has no timestamps, so those of
     * B-frames come from this.
     */
    private int[] displayShifts(List<List<byte[]>> pictures) {
        long[] order = new long[pictures.size()];
        try (FfmpegParser parser = new FfmpegParser(codec)) {
            long restarts = 0;
            for (int index = 0; index < order.length; index++) {
                List<ByteBuffer> units =
                        pictures.get(index).stream().map(ByteBuffer::wrap).toList();
                restarts += units.stream().anyMatch(codec::restartsOrder) ? 1 : 0;
                order[index] = (restarts << 32) + parser.parse(units).order();
            }
        }
        List<Integer> shown = IntStream.range(0, order.length)
                .boxed()
                .sorted(Comparator.comparingLong(picture -> order[picture]))
                .toList();
        int[] shifts = new int[order.length];
        for (int place = 0; place < shifts.length; place++) {
            shifts[shown.get(place)] = place - shown.get(place);
        }
        return shifts;
    }
}
