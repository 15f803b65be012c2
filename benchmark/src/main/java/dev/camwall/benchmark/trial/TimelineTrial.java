package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.RecordedMonth;
import dev.camwall.benchmark.rig.VirtualScreen;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Works the timeline with xdotool, and finds it on the screen by the colour in which it shows video. */
public final class TimelineTrial {
    private static final int VIDEO = 0x9450D8;
    private static final int MIDDLE = VirtualScreen.WIDTH / 2;
    private static final int MOVES_A_SECOND = 60;
    private static final int LONGEST_MOVE = 4;
    private static final int DRAG_REACH = 400;
    /** From an hour to more than the month. */
    private static final int NOTCHES = 18;
    /** The band counts as drawn once it has stayed the same for this long. */
    private static final double SETTLED_SECONDS = 3;

    private TimelineTrial() {}

    /** Drags the playhead to and fro, by uneven steps, so that it keeps no time with the loop. */
    public static Figures scrub(PastWall wall) throws IOException {
        Random random = new Random();
        int row = open(wall, wall.month.anyInstant());
        Argv drag = new Argv("xdotool").split("mousemove %d %d mousedown 1", MIDDLE, row);
        int direction = 1;
        for (int move = 0, x = MIDDLE; move < wall.plan.seconds() * MOVES_A_SECOND; move++) {
            direction = Math.abs(x - MIDDLE) > DRAG_REACH ? Integer.signum(MIDDLE - x) : direction;
            x += direction * (1 + random.nextInt(LONGEST_MOVE));
            drag.split("mousemove %d %d sleep %.4f", x, row, 1.0 / MOVES_A_SECOND);
        }
        int[] showing = wall.tiles.numbers();
        int[] pictures = new int[wall.count];
        try (ProcessGroup tools = new ProcessGroup()) {
            double start = MonotonicClock.now();
            Process hand = start(drag.split("mouseup 1"), wall, tools);
            while (hand.isAlive()) {
                wall.countNewPictures(showing, pictures);
            }
            return new Figures().with(Figure.NEW_PICTURES, pictures[0] / (MonotonicClock.now() - start));
        }
    }

    /** Turns the wheel until the month is in view, and times the last change to the band of all cameras. */
    public static Figures drawMonth(PastWall wall) throws IOException {
        int row = open(wall, wall.month.start().plus(Duration.ofDays(RecordedMonth.DAYS / 2)));
        try (ProcessGroup tools = new ProcessGroup()) {
            double start = MonotonicClock.now();
            start(
                    new Argv("xdotool").split("mousemove %d %d click --delay 5 --repeat %d 5", MIDDLE, row, NOTCHES),
                    wall,
                    tools);
            BitSet drawn = new BitSet();
            double changed = start;
            for (double now = start; now < start + PastWall.PATIENCE_SECONDS; now = MonotonicClock.now()) {
                BitSet band = videoIn(wall, row);
                if (!band.equals(drawn)) {
                    drawn = band;
                    changed = now;
                } else if (now > changed + SETTLED_SECONDS && showsDailyGaps(band)) {
                    return new Figures().with(Figure.DRAWN, 1e3 * (changed - start));
                }
                MonotonicClock.sleep(5 * PastWall.READING_SECONDS);
            }
        }
        return new Figures().with(Figure.DRAWN, Double.POSITIVE_INFINITY);
    }

    /** A gap is less than two pixels wide, so not each one shows. */
    private static boolean showsDailyGaps(BitSet band) {
        return band.stream().filter(x -> !band.get(x + 1)).count() > RecordedMonth.DAYS / 2;
    }

    /** Pauses there, and opens the timeline. Returns a row of pixels in its lowest band of video. */
    private static int open(PastWall wall, Instant at) throws IOException {
        wall.show(at, 0);
        try (ProcessGroup tools = new ProcessGroup()) {
            start(new Argv("xdotool").split("mousemove %d %d key F2", MIDDLE, VirtualScreen.HEIGHT / 2), wall, tools)
                    .onExit()
                    .join();
        }
        // The band of all cameras is the last to fill.
        double start = MonotonicClock.now();
        int lowest = -1;
        for (double changed = start; lowest < 0 || MonotonicClock.now() < changed + SETTLED_SECONDS; ) {
            if (MonotonicClock.now() > start + PastWall.PATIENCE_SECONDS) {
                throw new IOException("the timeline shows no video");
            }
            MonotonicClock.sleep(0.2);
            int found = lowestRowOfVideo(wall);
            changed = found == lowest ? changed : MonotonicClock.now();
            lowest = found;
        }
        return lowest - 1;
    }

    private static int lowestRowOfVideo(PastWall wall) {
        return IntStream.range(3 * VirtualScreen.HEIGHT / 4, VirtualScreen.HEIGHT)
                .filter(row -> videoIn(wall, row).cardinality() > VirtualScreen.WIDTH / 2)
                .max()
                .orElse(-1);
    }

    private static BitSet videoIn(PastWall wall, int row) {
        BitSet columns = new BitSet();
        for (int x = 0; x < VirtualScreen.WIDTH; x++) {
            columns.set(x, wall.screen.rgb(x, row) == VIDEO);
        }
        return columns;
    }

    private static Process start(Argv xdotool, PastWall wall, ProcessGroup tools) throws IOException {
        return tools.start(xdotool.list(), Map.of("DISPLAY", wall.screen.display()));
    }
}
