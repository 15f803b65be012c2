package dev.camwall.client.api.metrics;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Drop;
import dev.camwall.client.wall.Wall;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamFault.Cause;
import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** Every camera's series, made at each scrape from its last reading. A frame and a reload cost it nothing. */
final class CameraCollector implements MultiCollector {
    private record Reading(Labels camera, CameraStatus status, CameraCounters totals) {}

    /** One series of each camera. */
    private record Series(Labels labels, ToDoubleFunction<Reading> value) {
        static List<Series> only(ToDoubleFunction<Reading> value) {
            return List.of(new Series(Labels.EMPTY, value));
        }

        static List<Series> flag(Predicate<CameraStatus> test) {
            return only(reading -> test.test(reading.status) ? 1 : 0);
        }

        static <T> List<Series> each(
                String label, T[] kinds, Function<T, String> id, ToLongBiFunction<Reading, T> value) {
            return Stream.of(kinds)
                    .map(kind -> new Series(
                            Labels.of(label, id.apply(kind)), reading -> (double) value.applyAsLong(reading, kind)))
                    .toList();
        }
    }

    private final Wall wall;
    private final NanoClock clock;

    CameraCollector(Wall wall, NanoClock clock) {
        this.wall = wall;
        this.clock = clock;
    }

    @Override
    public MetricSnapshots collect() {
        List<Reading> all = wall.cameras().stream()
                .map(camera -> new Reading(
                        Labels.of("camera", camera.name()), camera.status().at(clock.nanos()), camera.counters()))
                .toList();
        Map<String, Boolean> subscribed = wall.eventsUp();
        return MetricSnapshots.of(
                gauge(
                        "camera_up",
                        "1 while the picture on the screen is live",
                        all,
                        Series.flag(now -> now.state() == State.LIVE)),
                gauge(
                        "picture_age_seconds",
                        "Age of the picture on the screen; NaN with none",
                        all,
                        Series.only(CameraCollector::ageSeconds)),
                gauge(
                        "camera_degraded",
                        "1 while frames or detail are given up",
                        all,
                        Series.flag(CameraStatus::isDegraded)),
                gauge(
                        "camera_identical_picture",
                        "1 while the picture never changes",
                        all,
                        Series.flag(CameraStatus::showsIdenticalPicture)),
                gauge(
                        "camera_unstable",
                        "1 while the camera keeps dropping out",
                        all,
                        Series.flag(CameraStatus::isUnstable)),
                gauge(
                        "camera_state",
                        "1 for the present state",
                        all,
                        Series.each(
                                "state",
                                State.values(),
                                State::id,
                                (now, state) -> now.status.state() == state ? 1 : 0)),
                gauge(
                        "camera_events_up",
                        "1 while the camera's events can arrive",
                        all.stream()
                                .filter(now -> subscribed.containsKey(now.status.name()))
                                .toList(),
                        Series.flag(now -> subscribed.getOrDefault(now.name(), false))),
                counter(
                        "frames",
                        "Frames that got as far as the stage",
                        all,
                        List.of(
                                new Series(Labels.of("stage", "received"), now -> now.totals.received.doubleValue()),
                                new Series(Labels.of("stage", "decoded"), now -> now.totals.decoded.doubleValue()),
                                new Series(
                                        Labels.of("stage", "presented"), now -> now.totals.presented.doubleValue()))),
                counter(
                        "received_bytes",
                        "Bytes read from the network",
                        all,
                        Series.only(now -> now.totals.bytes.doubleValue())),
                counter(
                        "packets_lost",
                        "RTP packets that never came",
                        all,
                        Series.only(now -> now.totals.packetsLost.doubleValue())),
                counter(
                        "frames_dropped",
                        "Frames received and not shown",
                        all,
                        Series.each("reason", Drop.values(), Drop::id, (now, drop) -> now.totals.dropped(drop))),
                counter("reconnects", "Connections that failed, ended or fell behind", all, reconnects()));
    }

    private static List<Series> reconnects() {
        List<Series> reasons = new ArrayList<>(
                Series.each("reason", Cause.values(), Cause::id, (now, cause) -> now.totals.faults(cause)));
        reasons.add(new Series(Labels.of("reason", "late"), now -> now.totals.lateConnections.doubleValue()));
        return reasons;
    }

    private static double ageSeconds(Reading reading) {
        Duration age = reading.status.pictureAge();
        return age == null ? Double.NaN : (double) age.toMillis() / 1000;
    }

    private static GaugeSnapshot gauge(String name, String help, List<Reading> readings, List<Series> series) {
        GaugeSnapshot.Builder family =
                GaugeSnapshot.builder().name("camwall_" + name).help(help);
        points(
                readings,
                series,
                (labels, value) -> family.dataPoint(new GaugeSnapshot.GaugeDataPointSnapshot(value, labels, null)));
        return family.build();
    }

    private static CounterSnapshot counter(String name, String help, List<Reading> readings, List<Series> series) {
        CounterSnapshot.Builder family =
                CounterSnapshot.builder().name("camwall_" + name).help(help);
        points(
                readings,
                series,
                (labels, value) ->
                        family.dataPoint(new CounterSnapshot.CounterDataPointSnapshot(value, labels, null, 0)));
        return family.build();
    }

    private static void points(List<Reading> readings, List<Series> series, BiConsumer<Labels, Double> point) {
        readings.forEach(reading -> series.forEach(
                each -> point.accept(reading.camera.merge(each.labels), each.value.applyAsDouble(reading))));
    }
}
