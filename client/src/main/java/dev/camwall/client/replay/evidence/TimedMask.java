package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.presentation.Mask;
import dev.camwall.renderer.scene.Treatment;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** A mask, on the pictures that were taken until an instant. That is in whole milliseconds, as a sidecar has it. */
public record TimedMask(Mask mask, Instant until) {
    public TimedMask {
        until = until.truncatedTo(ChronoUnit.MILLIS);
    }

    public static List<TimedMask> allOf(Treatment treatment, CalendarClock calendar) {
        return Stream.concat(
                        treatment.masks().stream().map(mask -> new TimedMask(mask, Instant.MAX)),
                        treatment.lifted().stream()
                                .map(old -> new TimedMask(
                                        old.mask(),
                                        calendar.timeOf(old.liftedNanos()).toInstant())))
                .toList();
    }

    /** Those that a picture of that instant needs. */
    public static List<Mask> at(Instant taken, List<TimedMask> masks) {
        return within(masks, taken, taken).stream().map(TimedMask::mask).toList();
    }

    /** Those that a file with pictures from the first instant to the last needs, each until its last at most. */
    static List<TimedMask> within(List<TimedMask> masks, Instant first, Instant last) {
        return masks.stream()
                .filter(each -> !each.until.isBefore(first.truncatedTo(ChronoUnit.MILLIS)))
                .map(each -> each.until.isAfter(last) ? new TimedMask(each.mask, last) : each)
                .toList();
    }

    private boolean isAmong(List<TimedMask> drawn) {
        return drawn.stream().anyMatch(each -> each.mask.equals(mask) && !each.until.isBefore(until));
    }

    /** Whether the file's sidecar shows that it has all that it needs of these masks. It waits for the disk. */
    public static boolean areOn(Path file, List<TimedMask> masks) {
        return masks.isEmpty()
                || Sidecar.readBeside(file)
                        .filter(sidecar ->
                                within(
                                                masks,
                                                sidecar.start().toInstant(),
                                                sidecar.end().toInstant())
                                        .stream()
                                        .allMatch(needed -> needed.isAmong(sidecar.masks())))
                        .isPresent();
    }
}
