package dev.camwall.client.camera.ring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Puts units on a recorder as a camera of 25 frames a second would. */
public final class Taping {
    public static final long FRAME_NANOS = 40_000_000;

    private Taping() {}

    /** {@code place} is the frame's place in the order of showing, and {@code number} in that of arrival. */
    public static void record(Recorder recorder, Codec codec, long number, long place, boolean key, byte[] bytes) {
        ByteBuffer data = ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
        try (AccessUnit unit = new AccessUnit(
                new Track(codec, 90_000),
                key ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE,
                place * 3600,
                number * FRAME_NANOS,
                false,
                data,
                () -> {})) {
            recorder.record(unit, new Stamp(number, unit.arrivalNanos(), 0));
        }
    }

    /** Has the system's ffmpeg encode 60 frames, in GOPs of 30, whose grey level is 16 and three times their place. */
    public static void recordFootage(Recorder recorder, Path folder, long first, Codec codec, String options)
            throws IOException, InterruptedException {
        Path into = Files.createTempDirectory(folder, "footage");
        String tag = switch (codec) {
            case H264 -> "libx264 -sc_threshold 0";
            case H265 -> "libx265 -x265-params log-level=none:repeat-headers=1:scenecut=0";
            default -> "mjpeg";
        };
        List<String> lines = tool(
                        into,
                        "ffmpeg -v error -f lavfi -i nullsrc=s=128x96:r=25,geq=lum=16+3*N:cb=128:cr=128 -frames:v 60 -g 30 -c:v "
                                + tag + " " + options + " -map 0 -f tee [f=image2]%d.bin|[f=framecrc]pipe:1")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            long place = Long.parseLong(lines.get(i).split(",", -1)[2].strip());
            record(
                    recorder,
                    codec,
                    first + i,
                    first + place,
                    !lines.get(i).contains("F=0x"),
                    Files.readAllBytes(into.resolve((i + 1) + ".bin")));
        }
    }

    /** Runs a command whose arguments have no blanks, and returns all that it prints. */
    public static String tool(Path folder, String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command.split(" +"))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
