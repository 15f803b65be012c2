package dev.camwall.benchmark.rig;

import dev.camwall.simulator.clip.Clip;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A real MediaMTX with thirty days of the street for each camera. The segments are links to one file.
 * Each day lacks an hour, and the last hour is missing too, so that the ring alone has the last minute.
 */
public final class RecordedMonth implements AutoCloseable {
    public static final int CAMERAS = 16;
    public static final int DAYS = 30;

    private static final Duration HOUR = Duration.ofHours(1);
    /** To one file, on ext4. */
    private static final int MOST_LINKS = 65_000;

    private static final DateTimeFormatter FILE_NAME = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.INSTANT_SECONDS)
            .appendPattern("-SSSSSS'.mp4'")
            .toFormatter(Locale.ROOT);
    private static final int MISSING_HOUR = 12;
    /** Cameras' key frames are not in step, and neither are their other frames. */
    private static final int STAGGER_MILLIS = 127;

    private static final int GOP_MILLIS = 1000 * Clip.KEY_INTERVAL_FRAMES / Clip.FRAMES_PER_SECOND;

    private final ProcessGroup server = new ProcessGroup();
    private final Instant end = Instant.now().truncatedTo(ChronoUnit.SECONDS).minus(HOUR);
    private final Random random = new Random();
    private final Duration length;
    private final int port;

    /** The length of a segment divides an hour, and holds whole loops. */
    public RecordedMonth(StreetClip clip, Duration length) throws IOException {
        this.length = length;
        try (ProcessGroup tools = new ProcessGroup()) {
            Path segment = server.file("segment.mp4");
            SegmentWriter.write(clip.file(Workload.Quality.SUB), length, segment, tools);
            link(segment);
            port = freePort();
            serve();
        } catch (IOException failed) {
            server.close();
            throw failed;
        }
    }

    private void link(Path model) throws IOException {
        for (int camera = 0; camera < CAMERAS; camera++) {
            Path folder = Files.createDirectories(server.file("recordings").resolve(name(camera)));
            long segments = Duration.ofDays(DAYS).dividedBy(length);
            Path file = CAMERAS * segments < MOST_LINKS ? model : Files.copy(model, server.file(name(camera)));
            for (long segment = 0; segment < segments; segment++) {
                Duration since = length.multipliedBy(segment);
                if (since.toHoursPart() != MISSING_HOUR) {
                    Files.createLink(
                            folder.resolve(FILE_NAME.format(start(camera).plus(since))), file);
                }
            }
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }

    private void serve() throws IOException {
        Path settings = Files.writeString(server.file("mediamtx.yml"), """
                rtsp: false
                rtmp: false
                hls: false
                webrtc: false
                srt: false
                playback: true
                playbackAddress: 127.0.0.1:%s
                pathDefaults: {recordDeleteAfter: 0s, recordPath: '%s/%%path/%%s-%%f'}
                paths: {all_others: {}}
                """.formatted(port, server.file("recordings")));
        // Newer releases listen for MoQ by default, and older ones refuse its key in the file.
        server.start(List.of("mediamtx", settings.toString()), Map.of("MTX_MOQ", "no"));
        server.await("\\[(playback)] .*127\\.0\\.0\\.1");
    }

    /** The camera's key for wall.yaml. Cameras count from 0. */
    public String archiveOf(int camera) {
        return "archive: {kind: mediamtx, url: 'http://127.0.0.1:" + port + "', name: " + name(camera) + "}";
    }

    /** The address of its "get" or "list" for the camera, to which more of a query may be added. */
    public String request(String verb, int camera) {
        return "http://127.0.0.1:" + port + "/" + verb + "?path=" + name(camera);
    }

    public Instant start() {
        return end.minus(Duration.ofDays(DAYS));
    }

    /**
     * On any days, and hours from a gap. MediaMTX takes longer the deeper an instant lies in its segment, so they are spread
     * evenly over a segment's length. The first is in its middle.
     */
    public List<Instant> instants(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> start().plus(Duration.ofDays(random.nextInt(DAYS)))
                        .plus(HOUR.multipliedBy(3))
                        .plus(length.multipliedBy(2L * ((i + count / 2) % count) + 1)
                                .dividedBy(2L * count))
                        .plusMillis(random.nextInt(GOP_MILLIS))
                        .truncatedTo(ChronoUnit.MILLIS))
                .toList();
    }

    /** In the middle of a segment. */
    public Instant anyInstant() {
        return instants(1).get(0);
    }

    /** When one of the camera's loops began. They follow each other without a break, across segments and gaps. */
    public Instant start(int camera) {
        return start().minusMillis((long) camera * STAGGER_MILLIS);
    }

    public double cpuSeconds() {
        return server.cpuSeconds();
    }

    private static String name(int camera) {
        return "street" + (camera + 1);
    }

    @Override
    public void close() {
        server.close();
    }
}
