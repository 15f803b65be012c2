package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.Glass;
import dev.camwall.benchmark.rig.Place;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.Programs;
import dev.camwall.benchmark.rig.Time;
import dev.camwall.benchmark.rig.Work;
import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A player on a screen of its own, which is read about 300 times a second. CPU includes the X server's. */
public final class ScreenTrial {
    private static final double READING_SECONDS = 0.003;
    private static final double PATIENCE_SECONDS = 20;

    private final Cameras cameras;
    private final Glass glass;
    private final Programs programs;
    private final List<Place> places;
    private final Figures figures = new Figures();

    private ScreenTrial(Cameras cameras, Glass glass, Programs programs) {
        this.cameras = cameras;
        this.glass = glass;
        this.programs = programs;
        places = Place.grid(cameras.urls().size());
    }

    public static Figures run(Player player, Work work, Plan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.cache());
                Glass glass = new Glass();
                Programs programs = new Programs()) {
            ScreenTrial trial = new ScreenTrial(cameras, glass, programs);
            double launch = Time.now();
            player.start(cameras.urls(), glass, programs);
            trial.watchStart(launch);
            Time.sleep(plan.warmUpSeconds());
            trial.watch(plan.seconds());
            programs.requireAlive();
            return trial.figures.with(Figure.MEMORY, programs.endAndWeighMebibytes());
        }
    }

    /** camwall with cameras that refuse every connection. */
    public static Figures runOffline(int cameras, Plan plan) throws IOException {
        try (Socket neverListens = new Socket();
                Glass glass = new Glass();
                Programs programs = new Programs()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Player.CAMWALL.start(
                    IntStream.range(0, cameras)
                            .mapToObj(i -> "rtsp://127.0.0.1:" + neverListens.getLocalPort() + "/" + i)
                            .toList(),
                    glass,
                    programs);
            programs.await("(Listening) on");
            Time.sleep(plan.warmUpSeconds());
            double before = programs.cpuSeconds() + glass.cpuSeconds();
            Time.sleep(plan.seconds());
            programs.requireAlive();
            return new Figures()
                    .with(Figure.CORES, (programs.cpuSeconds() + glass.cpuSeconds() - before) / plan.seconds())
                    .with(Figure.MEMORY, programs.endAndWeighMebibytes());
        }
    }

    /** Ends when every tile has shown a picture, or patience has. */
    private void watchStart(double launch) throws IOException {
        double window = Double.POSITIVE_INFINITY;
        double[] keyAt = new double[places.size()];
        double[] shownAt = new double[places.size()];
        Arrays.fill(keyAt, Double.NaN);
        Arrays.fill(shownAt, Double.POSITIVE_INFINITY);
        for (double now = Time.now();
                now < launch + PATIENCE_SECONDS && !Arrays.stream(shownAt).allMatch(Double::isFinite);
                now = Time.now()) {
            window = glass.isPainted() ? Math.min(window, now) : window;
            for (int i = 0; i < places.size(); i++) {
                if (Double.isNaN(keyAt[i]) && cameras.get(i).plays() > 0) {
                    keyAt[i] = now + secondsToKeyFrame(cameras.get(i));
                }
                if (shownAt[i] > now && glass.numberAt(places.get(i)) >= 0) {
                    shownAt[i] = now;
                }
            }
            programs.requireAlive();
            Time.sleep(READING_SECONDS);
        }
        figures.with(Figure.WINDOW, 1e3 * (window - launch))
                .with(
                        Figure.FIRST_PICTURE,
                        1e3
                                * IntStream.range(0, places.size())
                                        .mapToDouble(i -> shownAt[i] - keyAt[i])
                                        .max()
                                        .orElseThrow())
                .with(Figure.ALL_SHOWN, Arrays.stream(shownAt).max().orElseThrow() - launch);
    }

    /** A new viewer's first frame is the present one. */
    private static double secondsToKeyFrame(SimulatedCamera camera) {
        int present = camera.currentFrame();
        double frames = Math.floorMod(-present, Clip.KEY_INTERVAL_FRAMES);
        return Math.max(0, frames / Clip.FRAMES_PER_SECOND - camera.ageNanos(present) / 1e9);
    }

    private void watch(double seconds) {
        int[] showing = places.stream().mapToInt(glass::numberAt).toArray();
        double[] pictures = new double[places.size()];
        DoubleStream.Builder ages = DoubleStream.builder();
        double cpu = programs.cpuSeconds() + glass.cpuSeconds();
        double start = Time.now();
        for (double now = start; now < start + seconds; now = Time.now()) {
            for (int i = 0; i < showing.length; i++) {
                int number = glass.numberAt(places.get(i));
                if (number >= 0 && number != showing[i]) {
                    showing[i] = number;
                    pictures[i]++;
                    ages.add(cameras.get(i).ageNanos(number) / 1e6);
                }
            }
            Time.sleep(now + READING_SECONDS - Time.now());
        }
        double span = Time.now() - start;
        figures.withRates(pictures, span).with(Figure.CORES, (programs.cpuSeconds() + glass.cpuSeconds() - cpu) / span);
        double[] sorted = ages.build().sorted().toArray();
        figures.with(Figure.AGE, rank(sorted, 0.5)).with(Figure.AGE_P99, rank(sorted, 0.99));
    }

    private static double rank(double[] sorted, double share) {
        return sorted.length == 0 ? Double.POSITIVE_INFINITY : sorted[(int) (share * sorted.length)];
    }
}
