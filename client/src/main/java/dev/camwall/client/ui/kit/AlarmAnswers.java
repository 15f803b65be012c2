package dev.camwall.client.ui.kit;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.command.Command;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which alarm an operator's key or click means. An answer is refused in an alarm's first second in that place, since the
 * hand was then already moving for another. Wall thread.
 */
public final class AlarmAnswers {
    public static final long SETTLE_NANOS = 1_000_000_000;

    /** Where an alarm shows, and since when it has had this one. */
    private static final class Place {
        private @Nullable Alarm alarm;
        private long sinceNanos;

        /** Returns whether it now reads differently. */
        boolean set(@Nullable Alarm next) {
            boolean same = Objects.equals(readingOf(alarm), readingOf(next));
            alarm = next;
            return !same;
        }

        private static @Nullable String readingOf(@Nullable Alarm alarm) {
            return alarm == null ? null : alarm.id() + " " + alarm.text();
        }

        Optional<Alarm> settled(long nowNanos) {
            return Optional.ofNullable(alarm).filter(any -> nowNanos - sinceNanos >= SETTLE_NANOS);
        }
    }

    private final Place strip = new Place();
    private final Place key = new Place();
    private boolean picked;
    private long lastAnswered;

    /** The most urgent alarm of the enlarged or selected camera, or else the strip's. */
    public static Optional<Alarm> meantByKey(ScreenState state) {
        List<Alarm> open = state.alarms().open();
        return open.stream()
                .filter(alarm -> alarm.camera().equals(state.view().selectedCamera()))
                .findFirst()
                .or(() -> open.stream().findFirst());
    }

    /** Hears this screen's own commands. A selection that a program or a tour has moved is nobody's choice. */
    public void onOwnCommand(Command command) {
        picked = command instanceof Command.Select
                || command instanceof Command.MoveSelection
                || command instanceof Command.Show
                || command instanceof Command.EmptyTile
                || command instanceof Command.Arrange
                || command instanceof Command.CallUp
                || command instanceof Command.Enlarge;
    }

    /** Call with each state that is drawn, and before each answer. */
    public void follow(ScreenState state) {
        long now = state.nowNanos();
        boolean newInStrip =
                strip.set(state.alarms().open().stream().findFirst().orElse(null));
        strip.sinceNanos = newInStrip ? now : strip.sinceNanos;
        Alarm meant = meantByKey(state).orElse(null);
        boolean chosen = picked && !newInStrip;
        picked = false;
        // One that the operator has just picked out needs no second look, unless it is new itself.
        boolean seen = chosen && meant != null && !isNew(meant, state);
        key.sinceNanos = key.set(meant) && !seen ? now : key.sinceNanos;
    }

    /** Empty if there is none, or it has only just come. */
    Optional<Alarm> take(boolean inStrip, ScreenState state) {
        follow(state);
        Optional<Alarm> alarm = (inStrip ? strip : key).settled(state.nowNanos());
        alarm.ifPresent(taken -> lastAnswered = taken.id());
        return alarm;
    }

    /** False if it has only just come. */
    boolean takeNamed(Alarm alarm, ScreenState state) {
        lastAnswered = isNew(alarm, state) ? lastAnswered : alarm.id();
        return !isNew(alarm, state);
    }

    private static boolean isNew(Alarm alarm, ScreenState state) {
        return Duration.between(alarm.raised(), state.now().toInstant()).abs().compareTo(Duration.ofNanos(SETTLE_NANOS))
                < 0;
    }

    /** Its camera and its text. */
    public static String titleOf(Alarm alarm, Words words) {
        return words.get(
                "alarms.row.title", "camera", alarm.camera(), "text", words.translate(Names.oneLine(alarm.text())));
    }

    /** The ID of the last that was answered at this screen, or 0. */
    public long lastAnswered() {
        return lastAnswered;
    }
}
