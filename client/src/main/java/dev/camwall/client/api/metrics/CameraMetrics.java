package dev.camwall.client.api.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Drop;
import dev.camwall.client.wall.Wall;
import dev.camwall.media.base.Named;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault.Cause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** Every camera's series, made at each scrape from its last reading. A frame and a reload cost it nothing. */
final class CameraMetrics {
    @SuppressWarnings("ArrayRecordComponent")
    private record Reading(byte[] label, CameraStatus status, CameraCounters totals) {}

    /** One series of each camera. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Series(byte[] labels, ToDoubleFunction<Reading> value) {
        static Series of(String label, String kind, ToDoubleFunction<Reading> value) {
            return new Series(("," + Exposition.label(label, kind)).getBytes(UTF_8), value);
        }

        static List<Series> only(ToDoubleFunction<Reading> value) {
            return List.of(new Series(new byte[0], value));
        }

        static <T extends Named> List<Series> each(String label, T[] kinds, ToLongBiFunction<Reading, T> value) {
            return Stream.of(kinds)
                    .map(kind -> Series.of(label, kind.id(), now -> (double) value.applyAsLong(now, kind)))
                    .toList();
        }
    }

    private final Wall wall;
    private final NanoClock clock;

    CameraMetrics(Wall wall, NanoClock clock) {
        this.wall = wall;
        this.clock = clock;
    }

    void writeTo(Exposition out) {
        List<Reading> all = wall.cameras().stream()
                .map(camera -> new Reading(
                        Exposition.label("camera", camera.name()).getBytes(UTF_8),
                        camera.status().at(clock.nanos()),
                        camera.counters()))
                .toList();
        Map<String, Boolean> subscribed = wall.eventsUp();
        Families each = new Families(out, all);
        Families withEvents = new Families(
                out,
                all.stream()
                        .filter(now -> subscribed.containsKey(now.status.name()))
                        .toList());
        Set<String> unchecked = wall.snapshot().switchedOff().tamper();
        Families checked = new Families(
                out,
                all.stream()
                        .filter(now -> !unchecked.contains(now.status.name()))
                        .toList());
        List<Series> tamperings = Stream.of(Tampering.values())
                .map(kind -> Series.of("state", Named.idOf(kind), now -> tampering(now.status, kind)))
                .toList();
        List<Series> states = Series.each("state", State.values(), (now, state) -> now.status.state() == state ? 1 : 0);
        List<Series> stages = List.of(
                Series.of("stage", "received", now -> now.totals.received.doubleValue()),
                Series.of("stage", "decoded", now -> now.totals.decoded.doubleValue()),
                Series.of("stage", "presented", now -> now.totals.presented.doubleValue()));
        List<Series> drops = Series.each("reason", Drop.values(), (now, drop) -> now.totals.dropped(drop));
        List<Series> reconnects =
                new ArrayList<>(Series.each("reason", Cause.values(), (now, cause) -> now.totals.faults(cause)));
        reconnects.add(Series.of("reason", "late", now -> now.totals.lateConnections.doubleValue()));
        each.flag("camera_up", "1 while the picture on the screen is live", now -> now.state() == State.LIVE);
        each.gauge(
                "picture_age_seconds",
                "Age of the picture on the screen; NaN with none",
                Series.only(CameraMetrics::ageSeconds));
        each.flag("camera_degraded", "1 while frames or detail are given up", CameraStatus::isDegraded);
        each.flag("camera_identical_picture", "1 while the picture never changes", CameraStatus::showsIdenticalPicture);
        each.flag("camera_unstable", "1 while the camera keeps dropping out", CameraStatus::isUnstable);
        each.gauge("camera_state", "1 for the present state", states);
        each.gauge(
                "camera_active",
                "1 while something moves in the picture; NaN while it is not watched",
                Series.only(CameraMetrics::activity));
        each.counter(
                "camera_active_seconds",
                "Time for which the camera was active",
                Series.only(now -> now.totals.activeNanos.doubleValue() / 1e9));
        checked.gauge("camera_tampered", "1 while the camera is covered, blurred or moved", tamperings);
        withEvents.flag(
                "camera_events_up",
                "1 while the camera's events can arrive",
                now -> subscribed.getOrDefault(now.name(), false));
        each.counter("frames", "Frames that got as far as the stage", stages);
        each.counter(
                "received_bytes", "Bytes read from the network", Series.only(now -> now.totals.bytes.doubleValue()));
        each.counter(
                "packets_lost",
                "RTP packets that never came",
                Series.only(now -> now.totals.packetsLost.doubleValue()));
        each.counter(
                "stray_bytes",
                "Bytes that belonged to no packet, and were passed over",
                Series.only(now -> now.totals.strayBytes.doubleValue()));
        each.counter(
                "frames_unfiltered",
                "Frames decoded without the loop filter, under overload",
                Series.only(now -> now.totals.unfiltered.doubleValue()));
        each.counter("frames_dropped", "Frames received and not shown", drops);
        each.counter("reconnects", "Connections that failed, ended or fell behind", reconnects);
    }

    private static double activity(Reading reading) {
        Boolean active = reading.status.attention().active();
        return active == null ? Double.NaN : active ? 1 : 0;
    }

    /** Nobody can say that a camera is untouched while nothing looks at it. */
    private static double tampering(CameraStatus status, Tampering kind) {
        Tampering found = status.attention().tampered();
        if (found == null && status.attention().active() == null && status.state() != State.LIVE) {
            return Double.NaN;
        }
        return found == kind ? 1 : 0;
    }

    private static double ageSeconds(Reading reading) {
        Duration age = reading.status.pictureAge();
        return age == null ? Double.NaN : (double) age.toMillis() / 1000;
    }

    /** Writes the metric families of these cameras. */
    private record Families(Exposition out, List<Reading> readings) {
        void flag(String name, String help, Predicate<CameraStatus> test) {
            gauge(name, help, Series.only(reading -> test.test(reading.status) ? 1 : 0));
        }

        void gauge(String name, String help, List<Series> series) {
            write("camwall_" + name, "gauge", help, series);
        }

        void counter(String name, String help, List<Series> series) {
            write("camwall_" + name + "_total", "counter", help, series);
        }

        private void write(String name, String type, String help, List<Series> series) {
            if (readings.isEmpty()) {
                return;
            }
            byte[] family = out.family(name, type, help);
            for (Reading now : readings) {
                for (Series each : series) {
                    out.sample(family, now.label, each.labels, each.value.applyAsDouble(now));
                }
            }
        }
    }
}
