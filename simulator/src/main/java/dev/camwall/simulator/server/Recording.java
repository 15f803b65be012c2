package dev.camwall.simulator.server;

import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.Footage;
import dev.camwall.simulator.stream.ReplaySource;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What a recorder has of one camera's main stream. Nothing is stored: the camera's loop is counted back from the present.
 * So the past costs nothing, and has the pictures that were shown live. A camera that stalls or is down leaves a gap. Times
 * are by this machine's clock, whatever the recorder's says. Any thread may call.
 */
public final class Recording {
    /** The token of its one track. */
    public static final String TRACK = "VIDEO001";

    /**
     * A stretch with no gap.
     *
     * @param growing whether it is still being recorded, and so ends only for now
     */
    public record Stretch(Instant from, Instant to, boolean growing) {}

    final Recorder recorder;
    final Footage footage;

    private final SimulatedCamera camera;
    private final CameraStream stream;
    private final String url;

    /** @param stream tells where the key frames are */
    Recording(SimulatedCamera camera, CameraStream stream, String url, Recorder recorder, Duration past) {
        this.camera = camera;
        this.stream = stream;
        this.url = url;
        this.recorder = recorder;
        footage = new Footage(stream, camera.frameAt(Instant.now().minus(past)));
    }

    /** {@code rtsp://HOST:PORT/cam/N/recording/M}, which takes the camera's login. */
    public String url() {
        return url;
    }

    /** Makes a gap, which lasts until the first key frame from its end on. */
    public void erase(Instant from, Instant to) {
        footage.erase(camera.frameAt(from.minusNanos(1)) + 1, camera.frameAt(to.minusNanos(1)) + 1);
    }

    /** Oldest first. */
    public List<Stretch> stretches() {
        long end = camera.presentFrame() + 1;
        return footage.between(Long.MIN_VALUE, end).stream()
                .map(section -> new Stretch(
                        camera.timeOf(section.first()),
                        camera.timeOf(Math.min(section.end(), end)),
                        section.end() > end))
                .toList();
    }

    /**
     * Starts to encode a steerable camera's past, as its first replay also does. Sessions that begin before that is done
     * get a loop of one GOP.
     */
    public void prepare() {
        var unused = camera.recordedPictures();
    }

    /** Of a time on the recorder's clock. */
    long frameStamped(Instant stamp) {
        return camera.frameAt(stamp.minus(recorder.clockOffset()));
    }

    ReplaySource source() {
        return new ReplaySource(
                camera.recordedPictures().getNow(stream),
                footage,
                camera.timeline(),
                frame -> camera.timeOf(frame).plus(recorder.clockOffset()),
                recorder::isSilent);
    }
}
