package dev.camwall.decoder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Streams from the system's ffmpeg, whose encoders are not in the library under test. */
public record Footage(Codec codec, List<byte[]> pictures) {
    public static final int GOP = 10;

    private static final Map<List<Object>, Footage> ENCODED = new HashMap<>();

    /** Two GOPs of a lavfi source. Tests that ask for the same share it, so they leave its bytes alone. */
    public static synchronized Footage encode(Path folder, Codec codec, String source, String options)
            throws IOException, InterruptedException {
        List<Object> recipe = List.of(codec, source, options);
        if (!ENCODED.containsKey(recipe)) {
            ENCODED.put(recipe, encodeAnew(folder, codec, source, options));
        }
        return ENCODED.get(recipe);
    }

    private static Footage encodeAnew(Path folder, Codec codec, String source, String options)
            throws IOException, InterruptedException {
        Path into = Files.createTempDirectory(folder, "footage");
        String encoder = switch (codec) {
            case H264 -> "-c:v libx264 -sc_threshold 0";
            case H265 -> "-c:v libx265 -x265-params log-level=none:bframes=0:repeat-headers=1:open-gop=0";
            case AV1 -> "-c:v libaom-av1 -usage realtime -cpu-used 8 -lag-in-frames 0";
            case VP8 -> "-c:v libvpx -deadline realtime";
            case VP9 -> "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -lag-in-frames 0";
            case MPEG2 -> "-c:v mpeg2video -flags low_delay";
            case MPEG4 -> "-c:v mpeg4";
            case H263 -> "-c:v h263p";
            case MJPEG -> "-c:v mjpeg";
            case PNG -> "-c:v png";
            default -> throw new IllegalArgumentException(codec + " is no video");
        };
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "error", "-f", "lavfi", "-i", source));
        command.addAll(List.of((encoder + " -g " + GOP + " -frames:v " + 2 * GOP + " " + options).split(" ")));
        command.addAll(List.of("-f", "image2", into + "/%d.bin"));
        Process ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(ffmpeg.getInputStream()).isEmpty();
        assertThat(ffmpeg.waitFor()).isZero();
        List<byte[]> pictures = new ArrayList<>();
        for (int i = 1; i <= 2 * GOP; i++) {
            byte[] file = Files.readAllBytes(into.resolve(i + ".bin"));
            // ffmpeg wraps each AV1 picture in an AVIF file.
            int box = codec == Codec.AV1 ? new String(file, StandardCharsets.ISO_8859_1).indexOf("mdat") : -1;
            pictures.add(Arrays.copyOfRange(file, box < 0 ? 0 : box + 4, file.length));
        }
        return new Footage(codec, pictures);
    }

    public AccessUnit unit(int index) {
        return unit(index, pictures.get(index));
    }

    public AccessUnit unit(int index, byte[] bytes) {
        ByteBuffer data = ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
        Role role = index % GOP == 0 ? Role.KEY : Role.REFERENCE;
        return new AccessUnit(new Track(codec, 90_000), role, index * 3600L, 0, false, data, () -> {});
    }
}
