package dev.camwall.client.e2e.rig;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/**
 * A real MediaMTX that plays back a past of {@link NumberedVideo}. Frame N was taken at {@link #timeOf}, so frames that
 * are never added are a gap. Recording in real time would take too long, so the past is put in its folder in the form in
 * which it records.
 */
public final class MediaMtxRecorder {
    private static final int TICKS_A_FRAME = 90_000 / NumberedVideo.FPS;

    private final Rig rig;
    private final Instant origin;
    private final int port = Rig.freeEvenPort();
    private final MediaMtx server;

    /** Skips the test where MediaMTX is not installed. It records what is published to it, too. */
    public MediaMtxRecorder(Rig rig, Instant origin, String... settings) throws IOException {
        this.rig = rig;
        this.origin = origin;
        this.server = new MediaMtx(
                rig,
                "playback: true",
                "playbackAddress: 127.0.0.1:" + port,
                "pathDefaults: {record: true, recordDeleteAfter: 0s, recordPath: './recordings/%path/%s-%f'}",
                String.join("\n", settings));
    }

    public MediaMtx server() {
        return server;
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** The camera's key for wall.yaml. */
    public String key(String path) {
        return "archive: {kind: mediamtx, url: '%s', name: %s, username: %s, password: %s}"
                .formatted(url(), path, MediaMtx.USERNAME, MediaMtx.PASSWORD);
    }

    public Instant timeOf(int frame) {
        return origin.plusMillis((long) frame * NumberedVideo.FRAME_MILLIS);
    }

    /** Gives each path the frames from {@code first} up to but not including {@code end}, at a size such as 320x180. */
    public void add(int first, int end, String size, String... paths) throws IOException {
        addEncoded(first, end, size, NumberedVideo.H264, paths);
    }

    /** The same, with FFmpeg's options for the codec. */
    public void addEncoded(int first, int end, String size, String codec, String... paths) throws IOException {
        String container = " -video_track_timescale 90000 -movflags frag_every_frame+empty_moov+skip_trailer";
        Path encoded = NumberedVideo.encode(rig, rig.file("recording.mp4"), first, end, size, codec + container);
        byte[] segment = segment(ByteBuffer.wrap(Files.readAllBytes(encoded)));
        // As in a segment that has been closed, the header tells the length in milliseconds.
        int length = new String(segment, 0, 200, US_ASCII).indexOf("mvhd") + 20;
        ByteBuffer.wrap(segment).putInt(length, (end - first) * NumberedVideo.FRAME_MILLIS);
        Instant start = timeOf(first);
        for (String path : paths) {
            Path folder = Files.createDirectories(rig.file("recordings").resolve(path));
            Files.write(
                    folder.resolve("%d-%06d.mp4".formatted(start.getEpochSecond(), start.getNano() / 1000)), segment);
        }
    }

    /** MediaMTX reads only fragments that state everything for each sample, where FFmpeg's rely on defaults. */
    private static byte[] segment(ByteBuffer file) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int frame = 0;
        boolean key = false;
        int ahead = 0;
        for (int at = 0; at < file.limit(); at += file.getInt(at)) {
            byte[] box = new byte[file.getInt(at)];
            file.get(at, box);
            String type = new String(box, 4, 4, US_ASCII);
            if (type.equals("moof")) {
                int run = at + new String(box, US_ASCII).indexOf("trun") - 4;
                int flags = file.getInt(run + 8);
                // A key frame differs from the track's default, so it has flags of its own.
                key = (flags & 0x4) != 0;
                ahead = (flags & 0x800) == 0 ? 0 : file.getInt(run + file.getInt(run) - 4);
                continue;
            } else if (type.equals("mdat")) {
                out.writeBytes(fragment(frame++, box.length - 8, key, ahead));
            }
            out.writeBytes(box);
        }
        return out.toByteArray();
    }

    private static byte[] fragment(int frame, int size, boolean key, int ahead) {
        ByteBuffer moof = ByteBuffer.allocate(104);
        box(moof, 104, "moof");
        box(moof, 16, "mfhd").putInt(0).putInt(frame);
        box(moof, 80, "traf");
        box(moof, 16, "tfhd").putInt(0x020000).putInt(1);
        box(moof, 20, "tfdt").putInt(1 << 24).putLong((long) frame * TICKS_A_FRAME);
        box(moof, 36, "trun").putInt(1 << 24 | 0xf01).putInt(1).putInt(104 + 8);
        return moof.putInt(TICKS_A_FRAME)
                .putInt(size)
                .putInt(key ? 0 : 1 << 16)
                .putInt(ahead)
                .array();
    }

    private static ByteBuffer box(ByteBuffer into, int size, String type) {
        return into.putInt(size).put(type.getBytes(US_ASCII));
    }
}
