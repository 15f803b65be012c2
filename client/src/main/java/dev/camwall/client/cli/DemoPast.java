package dev.camwall.client.cli;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The demo's recorder, and the history that goes with its recordings. Each outage is a gap in them, and each row says that
 * it is simulated.
 */
final class DemoPast {
    private static final Duration LENGTH = Duration.ofDays(14);
    private static final Duration ANSWERED_AFTER = Duration.ofSeconds(12);
    private static final String NOTE = "Simulated for the demo";
    /** The most that wall.yaml allows, since this recorder has no limit. */
    private static final int SESSIONS = 256;

    /**
     * @param camera from 0, and round again if there are fewer
     * @param minutesDown 0 for an alarm for motion, which every scene has
     */
    private record Incident(int minutesAgo, int camera, int minutesDown) {}

    /** Most are recent, so that the timeline opens on some. */
    private static final List<Incident> INCIDENTS = List.of(
            new Incident(3, 1, 0),
            new Incident(8, 2, 2),
            new Incident(17, 6, 0),
            new Incident(26, 0, 0),
            new Incident(47, 4, 9),
            new Incident(95, 3, 0),
            new Incident(200, 2, 35),
            new Incident(460, 6, 0),
            new Incident(1700, 5, 240),
            new Incident(4100, 4, 0),
            new Incident(9000, 2, 900));

    private final List<SimulatedCamera> cameras;
    private final SimulatedDevice recorder;
    private final Instant now = Instant.now();

    DemoPast(List<SimulatedCamera> cameras, OnvifSimulator devices) throws IOException {
        this.cameras = cameras;
        recorder = devices.add(DeviceSpec.recorder(cameras).withPast(LENGTH));
        outages().forEach(outage -> recorder.recording(channelOf(outage)).erase(startOf(outage), endOf(outage)));
    }

    /** The camera's key for wall.yaml. */
    String archiveOf(SimulatedCamera camera) {
        return "archive: {kind: onvif, url: '%s', token: recording_%d, sessions: %d}"
                .formatted(recorder.url(), cameras.indexOf(camera) + 1, SESSIONS);
    }

    /** The steerable camera's past has to be encoded. Until then it is a loop of two seconds. */
    void prepare() {
        recorder.recording(1).prepare();
    }

    void writeTo(History history) {
        for (Incident incident :
                INCIDENTS.stream().sorted(Comparator.comparing(this::startOf)).toList()) {
            String camera = cameras.get(channelOf(incident) - 1).name();
            Instant start = startOf(incident);
            boolean down = incident.minutesDown() > 0;
            if (down) {
                history.begin(Event.Kind.OUTAGE, start, camera, "no video", row -> {
                    row.end = endOf(incident);
                    row.outcome = Event.Outcome.RECOVERED;
                    row.note = NOTE;
                });
            }
            history.begin(Event.Kind.ALARM, start, camera, down ? "Camera down: no video" : "Motion", row -> {
                row.end = start.plus(ANSWERED_AFTER);
                row.outcome = Event.Outcome.ACKNOWLEDGED;
                row.by = "demo";
                row.note = NOTE;
            });
        }
    }

    private static Stream<Incident> outages() {
        return INCIDENTS.stream().filter(incident -> incident.minutesDown() > 0);
    }

    private int channelOf(Incident incident) {
        return incident.camera() % cameras.size() + 1;
    }

    private Instant startOf(Incident incident) {
        return now.minus(Duration.ofMinutes(incident.minutesAgo()));
    }

    private Instant endOf(Incident incident) {
        return startOf(incident).plus(Duration.ofMinutes(incident.minutesDown()));
    }
}
