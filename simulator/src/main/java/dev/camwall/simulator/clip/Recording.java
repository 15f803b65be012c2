package dev.camwall.simulator.clip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** An elementary stream in a file. */
public record Recording(Path file, Codec codec) implements Footage {
    private static final long MAX_BYTES = 256 << 20;

    public static Recording of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".h264")) {
            return new Recording(file, Codec.H264);
        }
        if (name.endsWith(".h265") || name.endsWith(".hevc")) {
            return new Recording(file, Codec.H265);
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
        return new Clip(codec, pictures, DisplayOrder.shifts(pictures, codec));
    }
}
