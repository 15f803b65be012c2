package dev.camwall.client.alarm;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.config.model.Hours;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes cameras' outages into the history, and raises one alarm for those of a device that go down together. */
public final class Outages {
    private static final class Down {
        final long sinceNanos;
        /** Of the outages shortly before this one, which raised no alarm. */
        final long earlierNanos;

        long event;
        boolean alarmed;
        boolean listedAsSnoozed;
        /** Of the alarm that it would have alone. */
        String cause = "";
        /** The stream whose picture has frozen, if that is the cause. */
        @Nullable
        StreamKind frozen;

        Down(long sinceNanos, long earlierNanos) {
            this.sinceNanos = sinceNanos;
            this.earlierNanos = earlierNanos;
        }

        long totalNanos(long nowNanos) {
            return earlierNanos + nowNanos - sinceNanos;
        }
    }

    private record Recovery(long atNanos, long downNanos) {}

    /** A device's alarm, and the cameras that it names. */
    private record Group(long alarm, long raisedNanos, Set<String> cameras) {}

    private static final AlarmTrigger.Origin OUTAGE = new AlarmTrigger.Origin("outage", Hours.ALWAYS);
    private static final int MOST_NAMED = 6;

    /** A camera that stumbles now and then would push everything else out of the history. */
    private static final long SHORTEST_NANOS = 5_000_000_000L;
    /** An outage that begins this soon after another goes on counting towards the alarm. */
    private static final long RELAPSE_NANOS = 30_000_000_000L;
    /** Channels on no screen are checked only now and then, so a dead recorder's are found one by one. */
    private static final long TOGETHER_NANOS = 90_000_000_000L;

    private final History history;
    private final Alarms alarms;
    private final CalendarClock calendar;
    private final Map<String, Down> down = new HashMap<>();
    private final Map<String, Recovery> recoveries = new HashMap<>();
    private final Map<String, Group> alarmedDevices = new HashMap<>();
    /** Frozen streams that have had their alarm, of cameras that play their other one. An alarm may itself cause that. */
    private final Map<String, StreamKind> bypassed = new HashMap<>();

    public Outages(History history, Alarms alarms, CalendarClock calendar) {
        this.history = history;
        this.alarms = alarms;
        this.calendar = calendar;
    }

    /** Whether the row is an alarm for cameras that are down. */
    public static boolean raised(Event row) {
        return row.kind() == Event.Kind.ALARM && row.source().equals(OUTAGE.name());
    }

    public void update(List<CameraStatus> cameras, UnaryOperator<String> deviceOf) {
        long now = calendar.nanos();
        recoveries.values().removeIf(recovery -> now - recovery.atNanos >= RELAPSE_NANOS);
        alarmedDevices
                .values()
                .removeIf(group -> now - group.raisedNanos >= TOGETHER_NANOS || !alarms.isOpen(group.alarm));
        Duration after = alarms.config().offlineAfter();
        long afterNanos = after == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(after);
        Function<String, Down> begin = name -> begin(name, now);
        List<CameraStatus> due = new ArrayList<>();
        for (CameraStatus camera : cameras) {
            if (camera.countsAsDown()) {
                Down outage = down.computeIfAbsent(camera.name(), begin);
                boolean overdue = outage.totalNanos(now) >= afterNanos;
                if (outage.event == 0 && (overdue || outage.totalNanos(now) >= SHORTEST_NANOS)) {
                    outage.event = history.begin(
                            Event.Kind.OUTAGE,
                            calendar.timeOf(outage.sinceNanos).toInstant(),
                            camera.name(),
                            camera.outageCause());
                }
                outage.frozen = camera.showsIdenticalPicture() ? camera.stream() : null;
                outage.alarmed |= outage.frozen != null && bypassed.remove(camera.name(), outage.frozen);
                outage.cause = overdue && !outage.alarmed ? camera.outageCause() : outage.cause;
                if (overdue && !outage.alarmed && !(outage.listedAsSnoozed && isSnoozed(camera.name()))) {
                    due.add(camera);
                }
            } else if (camera.state() != State.CONNECTING) {
                onWell(camera.name(), camera.stream(), now);
            }
        }
        if (!due.isEmpty() && alarms.isArmed()) {
            raise(due, deviceOf, now);
        }
    }

    private Down begin(String camera, long nowNanos) {
        Recovery recent = recoveries.remove(camera);
        return new Down(nowNanos, recent == null ? 0 : recent.downNanos);
    }

    private void onWell(String camera, StreamKind stream, long nowNanos) {
        Down over = down.remove(camera);
        if (over != null && over.alarmed && over.frozen != null) {
            bypassed.put(camera, over.frozen);
        }
        bypassed.remove(camera, stream);
        if (over != null) {
            history.end(over.event, calendar.timeOf(nowNanos).toInstant(), Event.Outcome.RECOVERED);
            recoveries.put(camera, new Recovery(nowNanos, over.alarmed ? 0 : over.totalNanos(nowNanos)));
        }
    }

    private void raise(List<CameraStatus> due, UnaryOperator<String> deviceOf, long nowNanos) {
        Map<String, List<String>> byDevice = down.keySet().stream().collect(Collectors.groupingBy(deviceOf));
        for (CameraStatus camera : due) {
            String device = deviceOf.apply(camera.name());
            String alone = textOf(camera.outageCause());
            if (isSnoozed(camera.name())) {
                // Its own alarm comes when the snooze ends.
                alarms.raise(triggerOf(camera.name(), alone));
                Objects.requireNonNull(down.get(camera.name())).listedAsSnoozed = true;
            } else if (byDevice.containsKey(device)) {
                raise(camera.name(), alone, device, Objects.requireNonNull(byDevice.remove(device)), nowNanos);
            }
        }
    }

    /** One alarm for the device's cameras that are down and have had none. They join one that is still open. */
    private void raise(String first, String alone, String device, List<String> allDown, long nowNanos) {
        List<String> fresh = Stream.concat(Stream.of(first), allDown.stream().sorted())
                .distinct()
                .filter(each -> !Objects.requireNonNull(down.get(each)).alarmed && !isSnoozed(each))
                .toList();
        fresh.forEach(each -> Objects.requireNonNull(down.get(each)).alarmed = true);
        Group group = alarmedDevices.get(device);
        if (group != null && alarms.isOpen(group.alarm) && allDown.stream().anyMatch(group.cameras::contains)) {
            group.cameras.addAll(fresh);
            alarms.join(group.alarm, group.cameras.size() == 1 ? alone : textOf(group.cameras, device), fresh);
            return;
        }
        AlarmTrigger trigger = triggerOf(first, fresh.size() == 1 ? alone : textOf(fresh, device));
        alarms.raise(trigger);
        alarms.alarmFor(trigger).ifPresent(row -> {
            alarmedDevices.put(device, new Group(row.id(), nowNanos, new LinkedHashSet<>(fresh)));
            alarms.join(row.id(), row.text(), fresh.subList(1, fresh.size()));
        });
    }

    private static String textOf(Collection<String> cameras, String device) {
        return cameras.size() + " cameras down on " + device + ": "
                + cameras.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (cameras.size() > MOST_NAMED ? " and " + (cameras.size() - MOST_NAMED) + " more" : "");
    }

    private static AlarmTrigger triggerOf(String camera, String text) {
        return new AlarmTrigger(camera, text, 0, "", null, OUTAGE);
    }

    private boolean isSnoozed(String camera) {
        return alarms.isSnoozed(triggerOf(camera, textOf(Objects.requireNonNull(down.get(camera)).cause)));
    }

    private static String textOf(String cause) {
        return "Camera down: " + cause;
    }

    public void rename(String camera, String to) {
        Optional.ofNullable(down.remove(camera)).ifPresent(outage -> down.put(to, outage));
        Optional.ofNullable(bypassed.remove(camera)).ifPresent(stream -> bypassed.put(to, stream));
    }

    public void keepOnly(Set<String> cameras) {
        down.forEach((camera, outage) -> {
            if (!cameras.contains(camera)) {
                history.stopWatching(outage.event, calendar.now().toInstant());
            }
        });
        down.keySet().retainAll(cameras);
        bypassed.keySet().retainAll(cameras);
    }
}
