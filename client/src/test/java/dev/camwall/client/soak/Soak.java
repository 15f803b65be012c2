package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Runs rounds of a storm, a calm and a checkpoint. The first round is the warm-up. Times are in seconds. */
public final class Soak {
    private static final int ROUND_MINUTES = 5;
    private static final int MEASURED_SECONDS = 20;
    /** Threads that exist only while in use end within a minute, and so before most samples are taken. */
    private static final double SHORTEST_CALM = 55;
    /** The wall learns each camera's view, and its rings gain something to look back on. */
    private static final double FIRST_CALM = 15;
    /** The staff take about this long to finish. */
    private static final double LAST_TASKS = 20;

    private static final double SETTLING_LIMIT = 120;
    private static final long POLL_MILLIS = 200;

    private final long startNanos = System.nanoTime();
    private final Programs programs;
    private final RunningWall wall;
    private final List<Victim> victims;
    private final Staff staff;
    private final Ledger ledger;
    private final Random random;
    private final Map<String, Map<String, Double>> factors = new LinkedHashMap<>();

    private Soak(Programs programs, Site site, RunningWall wall, Ledger ledger, Random random) {
        this.programs = programs;
        this.wall = wall;
        this.ledger = ledger;
        this.random = random;
        victims = site.victims();
        staff = new Staff(programs, site, wall, random, ledger);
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
        RunningWall wall = new RunningWall(programs, "wall", site.wallFile());
        Soak soak = new Soak(programs, site, wall, ledger, random);
        List<Checkpoint> checkpoints;
        try {
            checkpoints = soak.run(minutes);
        } catch (IOException | RuntimeException failure) {
            System.out.println("FAIL  The run broke off (" + failure + "), and the wall exited with " + wall.stop());
            System.exit(1);
            return;
        }
        int exitStatus = wall.stop();
        List<Judgement.Verdict> verdicts = new Judgement(
                        minutes, checkpoints, ledger.absences(), ledger.failedTasks(), wall.log(), exitStatus)
                .verdicts();
        System.out.println();
        ledger.print();
        System.out.println();
        soak.measureNewWall(site);
        LatencyFactors.print(soak.factors);
        System.out.println();
        verdicts.forEach(verdict -> System.out.println(verdict.line()));
        System.exit(verdicts.stream().allMatch(Judgement.Verdict::kept) ? 0 : 1);
    }

    private List<Checkpoint> run(int minutes) throws IOException, InterruptedException {
        int rounds = Math.max(3, minutes / ROUND_MINUTES);
        List<Checkpoint> checkpoints = new ArrayList<>();
        settle(FIRST_CALM);
        System.out.println("\n" + Checkpoint.HEADING);
        for (int round = 1; round <= rounds; round++) {
            storm(60.0 * minutes * round / rounds - SHORTEST_CALM - MEASURED_SECONDS);
            settle(SHORTEST_CALM);
            Checkpoint checkpoint = measure();
            System.out.println(checkpoint.row());
            checkpoints.add(checkpoint);
        }
        // Netty reports a lost buffer only once it has been collected, and another is allocated.
        Thread.sleep(2000);
        return checkpoints;
    }

    /** A wall that has seen no storm, on the same cameras and machine, shows whether a change came from the wall's age. */
    private void measureNewWall(Site site) throws InterruptedException {
        try {
            Soak control =
                    new Soak(programs, site, new RunningWall(programs, "new-wall", site.wallFile()), ledger, random);
            control.settle(2 * FIRST_CALM);
            control.measure();
            control.wall.stop();
            control.factors.values().forEach(figures -> factors.put("new wall", figures));
        } catch (IOException | RuntimeException failure) {
            System.out.println("A new wall could not be measured: " + failure);
        }
    }

    /** Goes on past its end until every kind of fault has been seen, and the staff have finished. */
    private void storm(double end) throws IOException, InterruptedException {
        double resizeAt = now() + random.nextDouble(5, 15);
        boolean resized = false;
        staff.start();
        while (now() < end || resized || !ledger.hasSeen(Victim.KINDS) || staff.isBusy()) {
            step(true);
            if (now() >= end - LAST_TASKS) {
                staff.dismiss();
            }
            if (now() >= resizeAt) {
                resized = !resized;
                wall.resize(
                        resized ? random.nextInt(640, 1600) : RunningWall.WIDTH,
                        resized ? random.nextInt(360, 900) : RunningWall.HEIGHT);
                resizeAt = now() + (resized ? random.nextDouble(2, 8) : random.nextDouble(30, 60));
            }
        }
    }

    private void settle(double shortest) throws IOException, InterruptedException {
        double limit = now() + SETTLING_LIMIT;
        double earliest = now() + shortest;
        List<Sighting> unsettled;
        do {
            unsettled = step(false);
        } while (now() < earliest || (!unsettled.isEmpty() && now() < limit));
        unsettled.forEach(seen -> ledger.absent("not as it began after a calm of two minutes, " + seen.fields()));
    }

    /** Returns the cameras that are not calm. */
    private List<Sighting> step(boolean storming) throws IOException, InterruptedException {
        Thread.sleep(POLL_MILLIS);
        double now = now();
        List<Sighting> all = Sighting.all(wall.api());
        List<Sighting> unsettled = new ArrayList<>();
        for (Victim victim : victims) {
            Sighting seen = Sighting.among(all, victim.name());
            if (staff.isLookingBack()) {
                victim.excuse(now);
            }
            victim.step(now, seen, storming);
            if (!victim.isCalm(seen)) {
                unsettled.add(seen);
            }
        }
        return unsettled;
    }

    private Checkpoint measure() throws IOException, InterruptedException {
        Scrape before = wall.metrics();
        double start = now();
        LatencyFactors spell = new LatencyFactors(wall);
        List<Usage> samples = new ArrayList<>();
        while (samples.size() < MEASURED_SECONDS) {
            Thread.sleep(1000);
            samples.add(wall.usage());
            spell.sample();
        }
        Scrape after = wall.metrics();
        double end = now();
        Scrape gained = after.since(before);
        String minute = String.format(Locale.ROOT, "%.1f", end / 60);
        factors.put(minute, spell.figures(gained));
        wall.noteHoldings(minute);
        return new Checkpoint(
                end / 60,
                ledger.faults(),
                Usage.median(samples),
                wall.collectGarbage(),
                drafts(),
                (long) after.value("camwall_texture_pool_bytes"),
                gained.meanMillis(),
                gained.p99Millis(),
                gained.frames() / (end - start));
    }

    /** An unfinished file or folder has a hidden name. */
    private long drafts() throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(programs.file(Site.EVIDENCE)))) {
            return files.filter(file -> file.getFileName().toString().startsWith("."))
                    .count();
        }
    }

    private double now() {
        return (double) (System.nanoTime() - startNanos) / 1e9;
    }
}
