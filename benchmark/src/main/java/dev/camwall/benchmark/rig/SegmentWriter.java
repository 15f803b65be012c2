package dev.camwall.benchmark.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipFile;
import dev.camwall.simulator.clip.ClipMaker;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Loops a clip into a segment as MediaMTX writes them: fragmented MP4, in parts of a second, with its length in the header. */
final class SegmentWriter {
    private static final int TICKS_A_SECOND = 90_000;
    private static final int FRAMES = Clip.FRAMES_PER_SECOND;
    private static final int BOX_HEADER_BYTES = 8;
    private static final int RUN_BYTES = 20 + 12 * FRAMES;
    private static final int MOOF_BYTES = 68 + RUN_BYTES;
    private static final int NOT_SYNC = 1 << 16;

    private SegmentWriter() {}

    static void write(Path annexB, Duration length, Path segment, ProcessGroup tools) throws IOException {
        ClipFile source = ClipFile.of(annexB);
        Clip clip = Objects.requireNonNull(ClipMaker.record(List.of(source)).get(source));
        try (OutputStream out = Files.newOutputStream(segment)) {
            out.write(header(annexB, length, tools));
            for (int second = 0; second < length.toSeconds(); second++) {
                out.write(part(clip, second));
            }
        }
    }

    /** FFmpeg's ftyp and moov. */
    private static byte[] header(Path annexB, Duration length, ProcessGroup tools) throws IOException {
        Path model = tools.file("model.mp4");
        tools.run(new Argv("ffmpeg -nostdin -v error -y -i")
                .whole(annexB)
                .split("-c copy -frames:v 1 -video_track_timescale %d -movflags empty_moov", TICKS_A_SECOND)
                .whole(model)
                .list());
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(model));
        int moov = file.getInt(0);
        // In mvhd, which comes first: after its version, flags and two dates.
        int timescale = moov + 2 * BOX_HEADER_BYTES + 12;
        file.putInt(timescale + 4, (int) (length.toSeconds() * file.getInt(timescale)));
        return Arrays.copyOf(file.array(), moov + file.getInt(moov));
    }

    private static byte[] part(Clip clip, int second) {
        long first = (long) second * FRAMES;
        int[] sizes = new int[FRAMES];
        Arrays.setAll(
                sizes,
                frame -> clip.nalUnits(first + frame).stream()
                        .mapToInt(unit -> Integer.BYTES + unit.remaining())
                        .sum());
        int mdatBytes = BOX_HEADER_BYTES + Arrays.stream(sizes).sum();
        ByteBuffer part = ByteBuffer.allocate(MOOF_BYTES + mdatBytes);
        box(part, MOOF_BYTES, "moof");
        box(part, 16, "mfhd").putInt(0).putInt(second);
        box(part, 44 + RUN_BYTES, "traf");
        // Offsets count from the moof, and the track is the first.
        box(part, 16, "tfhd").putInt(0x02_0000).putInt(1);
        box(part, 20, "tfdt").putInt(1 << 24).putLong((long) second * TICKS_A_SECOND);
        // It has an offset, and each sample its duration, size and flags.
        box(part, RUN_BYTES, "trun").putInt(1 << 24 | 0x701).putInt(FRAMES).putInt(MOOF_BYTES + BOX_HEADER_BYTES);
        for (int frame = 0; frame < FRAMES; frame++) {
            part.putInt(TICKS_A_SECOND / FRAMES).putInt(sizes[frame]).putInt(clip.isKey(first + frame) ? 0 : NOT_SYNC);
        }
        box(part, mdatBytes, "mdat");
        for (int frame = 0; frame < FRAMES; frame++) {
            clip.nalUnits(first + frame)
                    .forEach(unit -> part.putInt(unit.remaining()).put(unit));
        }
        return part.array();
    }

    private static ByteBuffer box(ByteBuffer into, int bytes, String type) {
        return into.putInt(bytes).put(type.getBytes(ISO_8859_1));
    }
}
