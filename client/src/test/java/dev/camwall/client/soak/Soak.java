package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runs rounds of a storm, a calm and a checkpoint. The first round is the warm-up. Times are in seconds. */
public final class Soak {
    private static final int ROUND_MINUTES = 5;
    private static final int MEASURED_SECONDS = 20;
    private static final double USUAL_SETTLING = 20;
    private static final double SETTLING_LIMIT = 120;
    private static final long POLL_MILLIS = 200;

    private final long startNanos = System.nanoTime();
    private final RunningWall wall;
    private final List<Victim> victims;
    private final Ledger ledger;
    private final Random random;

    private Soak(RunningWall wall, List<Victim> victims, Ledger ledger, Random random) {
        this.wall = wall;
        this.victims = victims;
        this.ledger = ledger;
        this.random = random;
    }

    /** Takes a folder with the distribution in {@code camwall}, the minutes and the seed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int minutes = Integer.parseInt(arguments[1]);
        Programs programs = new Programs(Path.of(arguments[0]));
        System.out.printf(
                "Soaking for %d minutes with seed %s. The wall logs to %s%n",
                minutes, arguments[2], programs.file("wall.log"));
        System.out.println(
                "WRONG_PASSWORD is left out: the wall answers it by leaving the device alone for 15 minutes.");
        System.out.println("The four cameras that earn a main stream are spared " + Victim.DELAYS
                + ", which cost it for up to 30 minutes.");
        Random random = new Random(Long.parseLong(arguments[2]));
        Ledger ledger = new Ledger();
        Site site = Site.start(programs, random, ledger);
        RunningWall wall = new RunningWall(programs, site.wallFile());
        List<Checkpoint> checkpoints;
        try {
            checkpoints = new Soak(wall, site.victims(), ledger, random).run(minutes);
        } catch (IOException failure) {
            System.out.println("FAIL  The run broke off (" + failure + "), and the wall exited with " + wall.stop());
            System.exit(1);
            return;
        }
        int exitStatus = wall.stop();
        List<Judgement.Verdict> verdicts =
                new Judgement(minutes, checkpoints, ledger.absences(), wall.log(), exitStatus).verdicts();
        System.out.println();
        ledger.print();
        System.out.println();
        verdicts.forEach(verdict -> System.out.println(verdict.line()));
        System.exit(verdicts.stream().allMatch(Judgement.Verdict::kept) ? 0 : 1);
    }

    private List<Checkpoint> run(int minutes) throws IOException, InterruptedException {
        int rounds = Math.max(3, minutes / ROUND_MINUTES);
        List<Checkpoint> checkpoints = new ArrayList<>();
        settle();
        System.out.println("\n" + Checkpoint.HEADING);
        for (int round = 1; round <= rounds; round++) {
            storm(60.0 * minutes * round / rounds - USUAL_SETTLING - MEASURED_SECONDS);
            settle();
            Checkpoint checkpoint = measure();
            System.out.println(checkpoint.row());
            checkpoints.add(checkpoint);
        }
        wall.flushLeakReports();
        return checkpoints;
    }

    /** Goes on past its end until every kind of fault has been seen, which can only prolong the warm-up. */
    private void storm(double end) throws IOException, InterruptedException {
        double resizeAt = now() + random.nextDouble(5, 15);
        boolean resized = false;
        while (now() < end || resized || !ledger.hasSeen(Victim.KINDS)) {
            step(true);
            if (now() >= resizeAt) {
                resized = !resized;
                wall.resize(
                        resized ? random.nextInt(640, 1600) : RunningWall.WIDTH,
                        resized ? random.nextInt(360, 900) : RunningWall.HEIGHT);
                resizeAt = now() + (resized ? random.nextDouble(2, 8) : random.nextDouble(30, 60));
            }
        }
    }

    private void settle() throws IOException, InterruptedException {
        double limit = now() + SETTLING_LIMIT;
        List<Sighting> unsettled;
        do {
            unsettled = step(false);
        } while (!unsettled.isEmpty() && now() < limit);
        unsettled.forEach(seen -> ledger.absent("not as it began after a calm of two minutes, " + seen.fields()));
    }

    /** Returns the cameras that are not calm. */
    private List<Sighting> step(boolean storming) throws IOException, InterruptedException {
        Thread.sleep(POLL_MILLIS);
        double now = now();
        List<Sighting> seen = wall.cameras();
        List<Sighting> unsettled = new ArrayList<>();
        for (int index = 0; index < victims.size(); index++) {
            victims.get(index).step(now, seen.get(index), storming);
            if (!victims.get(index).isCalm(seen.get(index))) {
                unsettled.add(seen.get(index));
            }
        }
        return unsettled;
    }

    private Checkpoint measure() throws IOException, InterruptedException {
        Scrape before = wall.metrics();
        double start = now();
        List<Usage> samples = new ArrayList<>();
        while (samples.size() < MEASURED_SECONDS) {
            Thread.sleep(1000);
            samples.add(wall.usage());
        }
        Scrape after = wall.metrics();
        Scrape gained = after.since(before);
        return new Checkpoint(
                now() / 60,
                ledger.faults(),
                Usage.median(samples),
                (long) after.value("camwall_texture_pool_bytes"),
                gained.meanMillis(),
                gained.p99Millis(),
                gained.frames() / (now() - start),
                gained.decodeMillis());
    }

    private double now() {
        return (double) (System.nanoTime() - startNanos) / 1e9;
    }
}
