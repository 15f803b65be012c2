package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;

/** A ruler's marks. They lie at round local times, also on a day of 23 or 25 hours. */
final class Ticks {
    /** A minor one has no label. */
    record Tick(Instant at, String label, boolean startsDay) {}

    /** In seconds. */
    private record Step(long major, long minor) {}

    private static final long MINUTE = 60;
    private static final long HOUR = 3600;
    private static final long DAY = 86_400;
    /** The epoch was a Thursday, and weeks are marked on Mondays. */
    private static final long MONDAY_TO_EPOCH = 3 * DAY;

    private static final List<Step> STEPS = List.of(
            new Step(1, 1),
            new Step(2, 1),
            new Step(5, 1),
            new Step(10, 2),
            new Step(15, 5),
            new Step(30, 5),
            new Step(MINUTE, 10),
            new Step(2 * MINUTE, 30),
            new Step(5 * MINUTE, MINUTE),
            new Step(10 * MINUTE, 2 * MINUTE),
            new Step(15 * MINUTE, 5 * MINUTE),
            new Step(30 * MINUTE, 5 * MINUTE),
            new Step(HOUR, 15 * MINUTE),
            new Step(2 * HOUR, 30 * MINUTE),
            new Step(3 * HOUR, HOUR),
            new Step(6 * HOUR, HOUR),
            new Step(12 * HOUR, 3 * HOUR),
            new Step(DAY, 6 * HOUR),
            new Step(2 * DAY, DAY),
            new Step(7 * DAY, DAY),
            new Step(28 * DAY, 7 * DAY));

    private Ticks() {}

    /** In order, with about this many labels at most. */
    static List<Tick> of(TimeScale scale, ZoneId zone, int mostLabels, Words words) {
        long least = scale.length().toMillis() / Math.max(1, mostLabels);
        Step step = STEPS.stream()
                .filter(each -> each.major * 1000 >= least)
                .findFirst()
                .orElse(STEPS.get(STEPS.size() - 1));
        List<Tick> ticks = new ArrayList<>();
        Instant labelled = Instant.EPOCH;
        for (Instant at = next(scale.start().minusMillis(1), step.minor, zone);
                at.isBefore(scale.end());
                at = next(at, step.minor, zone)) {
            ZonedDateTime time = at.atZone(zone);
            boolean startsDay = time.toLocalDate().atStartOfDay(zone).isEqual(time);
            // Where the clocks change at midnight, a day starts at one o'clock.
            long local = startsDay ? time.toLocalDate().toEpochDay() * DAY : localSeconds(at, zone);
            // A change of the clocks may bring two round times too close for their labels.
            boolean major = pastRound(local, step.major) == 0
                    && Duration.between(labelled, at).toSeconds() * 3 >= step.major * 2;
            labelled = major ? at : labelled;
            String label = !major
                    ? ""
                    : startsDay ? words.day(time) : step.major < MINUTE ? words.time(time) : words.minute(time);
            ticks.add(new Tick(at, label, startsDay));
        }
        return ticks;
    }

    /** The next round time, or change of the clocks. */
    private static Instant next(Instant after, long step, ZoneId zone) {
        Instant round =
                Instant.ofEpochSecond(after.getEpochSecond() + step - pastRound(localSeconds(after, zone), step));
        ZoneOffsetTransition change = zone.getRules().nextTransition(after);
        return change != null && change.getInstant().isBefore(round) ? change.getInstant() : round;
    }

    private static long localSeconds(Instant at, ZoneId zone) {
        return at.getEpochSecond() + zone.getRules().getOffset(at).getTotalSeconds();
    }

    private static long pastRound(long localSeconds, long step) {
        return Math.floorMod(localSeconds + MONDAY_TO_EPOCH, step);
    }
}
