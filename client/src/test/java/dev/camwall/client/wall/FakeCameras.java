package dev.camwall.client.wall;

import dev.camwall.client.camera.ptz.FakeMotors;
import dev.camwall.client.camera.source.CameraAccess;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Cameras with no network. Each open stream sends a small real JPEG whenever the test says so. */
public final class FakeCameras implements CameraAccess {
    /** The recorders, by camera. */
    public final Map<String, Archive> archives = new ConcurrentHashMap<>();

    /** How a camera behaves. */
    public enum Condition {
        WELL,
        DOWN,
        SILENT,
        FROZEN,
        /** Only the stream whose URL ends in "sub". */
        SUB_FROZEN,
        NO_KEY_FRAMES
    }

    private static final class Stream {
        final String camera;
        final boolean sub;
        final StreamListener listener;
        boolean playing;
        boolean failed;

        Stream(String camera, boolean sub, StreamListener listener) {
            this.sub = sub;
            this.camera = camera;
            this.listener = listener;
        }
    }

    private static final int SIDE = 16;
    /** Bytes after a JPEG's end, which give a live sensor's pictures their differing sizes. */
    private static final int NOISE_BYTES = 1000;

    private static final Track TRACK = new Track(Codec.MJPEG, 90_000);
    private static final List<ByteBuffer> PICTURES = IntStream.range(0, 7)
            .mapToObj(level -> JpegEncoder.encode(grey(30 * level), SIDE))
            .map(FakeCameras::padded)
            .toList();

    private final Set<Stream> open = new LinkedHashSet<>();
    private final Map<String, Condition> conditions = new HashMap<>();
    private final Map<String, FakeMotors> motors = new HashMap<>();
    private final Map<String, CameraEventListener> subscribers = new HashMap<>();
    private final Random noise = new Random(1);
    private final Map<String, List<ByteBuffer>> views = new HashMap<>();
    private int turn;

    public static Still grey(int level) {
        ByteBuffer rgb = ByteBuffer.allocateDirect(SIDE * SIDE * Still.PIXEL_BYTES + 64);
        while (rgb.position() < SIDE * SIDE * Still.PIXEL_BYTES) {
            rgb.put((byte) level);
        }
        return new Still(SIDE, SIDE, rgb.flip(), () -> {});
    }

    public void set(String camera, Condition condition) {
        conditions.put(camera, condition);
    }

    /** It sends these JPEGs in a loop, in place of plain greys. */
    public void show(String camera, List<byte[]> loop) {
        views.put(camera, loop.stream().map(FakeCameras::padded).toList());
    }

    private static ByteBuffer padded(byte[] jpeg) {
        return ByteBuffer.allocateDirect(jpeg.length + NOISE_BYTES).put(jpeg).flip();
    }

    /** Of a camera with ONVIF. */
    public FakeMotors motorsOf(String camera) {
        return motors.get(camera);
    }

    /** It is lost unless the wall has subscribed. */
    public void report(String camera, CameraEvent event) {
        Optional.ofNullable(subscribers.get(camera)).ifPresent(listener -> listener.onEvent(event));
    }

    CameraEventListener subscriberOf(String camera) {
        return subscribers.get(camera);
    }

    public long connections(String camera) {
        return open.stream().filter(stream -> stream.camera.equals(camera)).count();
    }

    List<String> onMainStream() {
        return open.stream()
                .filter(stream -> !stream.sub)
                .map(stream -> stream.camera)
                .toList();
    }

    long mainConnections() {
        return open.stream().filter(stream -> !stream.sub).count();
    }

    void send(long nowNanos) {
        turn++;
        open.forEach(stream -> send(stream, conditions.getOrDefault(stream.camera, Condition.WELL), nowNanos));
    }

    private void send(Stream stream, Condition condition, long nowNanos) {
        if (condition == Condition.DOWN && !stream.failed) {
            stream.listener.onFault(new StreamFault(StreamFault.Cause.REFUSED, "nothing listens"));
        }
        stream.failed = condition == Condition.DOWN;
        stream.playing &= !stream.failed;
        if (stream.failed || condition == Condition.SILENT) {
            return;
        }
        if (!stream.playing) {
            stream.playing = true;
            stream.listener.onPlaying(TRACK);
        }
        boolean frozen = condition == Condition.FROZEN || (condition == Condition.SUB_FROZEN && stream.sub);
        int number = frozen ? 0 : turn;
        List<ByteBuffer> loop = views.getOrDefault(stream.camera, PICTURES);
        ByteBuffer jpeg = loop.get(number % loop.size()).duplicate();
        boolean keyless = condition == Condition.NO_KEY_FRAMES;
        stream.listener.onAccessUnit(new AccessUnit(
                TRACK,
                keyless ? Role.REFERENCE : Role.KEY,
                nowNanos / 100_000 * 9,
                nowNanos,
                keyless,
                jpeg.limit(jpeg.limit() + (frozen ? 0 : noise.nextInt(NOISE_BYTES))),
                () -> {}));
    }

    @Override
    public StreamSource lasting(CameraConfig camera, StreamUrl url) {
        return listener -> {
            Stream stream = new Stream(camera.name(), url.reveal().endsWith("sub"), listener);
            open.add(stream);
            return () -> {
                open.remove(stream);
                return CompletableFuture.completedFuture(null);
            };
        };
    }

    @Override
    public Optional<StreamSource> sound(CameraConfig camera) {
        return Optional.empty();
    }

    @Override
    public Optional<Archive> archive(CameraConfig camera) {
        return Optional.ofNullable(archives.get(camera.name()));
    }

    @Override
    public Optional<PanTiltZoom> steering(CameraConfig camera) {
        return Optional.ofNullable(camera.onvif()).map(any -> {
            FakeMotors fresh = new FakeMotors();
            fresh.closed.complete(null);
            motors.put(camera.name(), fresh);
            return fresh;
        });
    }

    @Override
    public Optional<StreamSource.Connection> events(CameraConfig camera, CameraEventListener listener) {
        return Optional.ofNullable(camera.onvif()).map(any -> {
            subscribers.put(camera.name(), listener);
            return () -> {
                subscribers.remove(camera.name(), listener);
                return CompletableFuture.completedFuture(null);
            };
        });
    }
}
