package dev.camwall.client.alarm;

import dev.camwall.client.camera.Ages;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One camera's events, on their way from the network's thread to the wall's. It tells of each outage once. */
final class EventSubscription implements CameraEventListener {
    /** Between two rounds. Each has its own count, so that a storm of one cannot crowd out another. */
    static final int MOST_DIFFERENT = 16;

    static final int MOST_REPEATS = 8;
    /** In this order, so that snoozing a camera's motion does not hide a person, nor that somebody who covers its lens. */
    private static final int OBJECT_PRIORITY = 5;

    private static final int INPUT_PRIORITY = 10;
    private static final int TAMPER_PRIORITY = 20;

    private static final Pattern OWN_PREFIX = Pattern.compile("(?i)^(input|alarm_?in(put)?)(?!\\p{L})[ _-]*");

    private final String camera;
    private final NanoClock clock;
    private final Consumer<String> warn;
    private final Consumer<String> inform;
    private final Map<CameraEvent, Integer> waiting = new LinkedHashMap<>();
    private final Set<CameraEvent.Kind> noticed = EnumSet.noneOf(CameraEvent.Kind.class);
    private volatile boolean up;
    private volatile boolean absent;

    /** The user has chosen kinds, or the device has had events, so it is a fault if it has none. */
    private boolean expected;

    private boolean failing;
    private long failedNanos;

    EventSubscription(String camera, boolean chosen, NanoClock clock, Consumer<String> warn, Consumer<String> inform) {
        this.camera = camera;
        expected = chosen;
        this.clock = clock;
        this.warn = warn;
        this.inform = inform;
    }

    @Override
    public synchronized void onSubscribed() {
        if (failing) {
            inform.accept("Events of " + camera + " are back after "
                    + Ages.words(Duration.ofNanos(clock.nanos() - failedNanos)));
        }
        failing = false;
        up = true;
        absent = false;
        expected = true;
    }

    @Override
    public synchronized void onUnsupported(StreamFault fault) {
        if (expected) {
            onFault(fault);
        } else if (!absent) {
            absent = true;
            failing = false;
            inform.accept(camera + " has no ONVIF event service, so it raises no alarms of its own");
        }
    }

    @Override
    public synchronized void onFault(StreamFault fault) {
        absent = false;
        if (!failing) {
            failedNanos = clock.nanos();
            warn.accept("Events of " + camera + " are being missed: " + fault.message());
        }
        failing = true;
        up = false;
    }

    @Override
    public synchronized void onEvent(CameraEvent event) {
        noticed.add(event.kind());
        if (waiting.size() < MOST_DIFFERENT || event.kind() != CameraEvent.Kind.INPUT || waiting.containsKey(event)) {
            waiting.merge(event, 1, (count, one) -> Math.min(MOST_REPEATS, count + one));
        }
    }

    @Override
    public synchronized void onUnchosenEvent(CameraEvent event) {
        noticed.add(event.kind());
    }

    /** Wall thread. */
    synchronized List<CameraEvent.Kind> takeNoticed() {
        List<CameraEvent.Kind> kinds = List.copyOf(noticed);
        noticed.clear();
        return kinds;
    }

    /** Zero unless it is failing. */
    synchronized long failingNanos() {
        return failing ? clock.nanos() - failedNanos : 0;
    }

    /** The device has no events, and nobody expects any. */
    boolean isAbsent() {
        return absent;
    }

    boolean isUp() {
        return up;
    }

    /** Wall thread. */
    synchronized List<AlarmTrigger> take() {
        List<AlarmTrigger> triggers = new ArrayList<>();
        waiting.forEach((event, count) -> triggers.addAll(Collections.nCopies(count, triggerOf(event))));
        waiting.clear();
        return triggers;
    }

    private AlarmTrigger triggerOf(CameraEvent event) {
        return switch (event.kind()) {
            case MOTION -> triggerOf("Motion", 0);
            case TAMPER -> triggerOf("Tampering", TAMPER_PRIORITY);
            case INPUT -> triggerOf(textOfInput(event.input()), INPUT_PRIORITY);
            case SIGNAL_LOSS -> triggerOf("Signal lost", TAMPER_PRIORITY);
            case PERSON -> triggerOf("Person", OBJECT_PRIORITY);
            case VEHICLE -> triggerOf("Vehicle", OBJECT_PRIORITY);
            case LINE -> triggerOf("Line crossed", INPUT_PRIORITY);
            case INTRUSION -> triggerOf("Intrusion", INPUT_PRIORITY);
            case DOORBELL -> triggerOf("Doorbell", INPUT_PRIORITY);
        };
    }

    private AlarmTrigger triggerOf(String text, int priority) {
        return new AlarmTrigger(camera, text, priority, "", null, new AlarmTrigger.Origin("event " + text, null));
    }

    /** Cameras call their first input 1, input_1, Input1 or AlarmIn_1. */
    private static String textOfInput(String own) {
        return ("Input " + OWN_PREFIX.matcher(Names.oneLine(own).strip()).replaceFirst("")).strip();
    }
}
