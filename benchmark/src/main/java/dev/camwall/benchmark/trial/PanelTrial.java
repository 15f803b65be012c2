package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.TileArea;
import dev.camwall.benchmark.rig.VirtualScreen;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works the side panel of a {@link LargeWall} with xdotool, and times each input until the screen changes. */
public final class PanelTrial {
    private static final int GROUND = 0x1A2029;
    private static final TileArea FIELD = new TileArea(16, 74, 200, 14);
    private static final TileArea NAMES = new TileArea(60, 150, 100, 100);
    /** Each letter leaves most of the cameras, which is the most work. */
    private static final List<String> LETTERS = List.of("c", "a", "m", "BackSpace", "BackSpace");

    private static final int NOTCHES = 10;

    private final VirtualScreen screen;
    private final Xdotool hand;
    private final List<Double> openings = new ArrayList<>();
    private final List<Double> notches = new ArrayList<>();
    private final List<Double> letters = new ArrayList<>();

    private PanelTrial(VirtualScreen screen, Xdotool hand) {
        this.screen = screen;
        this.hand = hand;
    }

    public static Figures run(TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(LargeWall.PLAYING, plan.clip());
                Socket neverListens = new Socket();
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String file =
                    withGroups(LargeWall.file(LargeTrial.CAMERAS, cameras.urls(), neverListens.getLocalPort(), false));
            String site = StartedWall.fullscreen(file, screen, processes).site();
            Xdotool hand = new Xdotool(screen, processes);
            MonotonicClock.sleep(plan.warmUpSeconds());
            Figures figures = new PanelTrial(screen, hand).measure(site, plan.seconds());
            processes.requireAlive();
            return figures;
        }
    }

    /** Eight sites of four floors. */
    private static String withGroups(String file) {
        return Pattern.compile("name: Cam (\\d+),").matcher(file).replaceAll(name -> {
            int number = Integer.parseInt(name.group(1));
            return "$0 group: Site %d/Floor %d,".formatted(number / 128, number / 32 % 4);
        });
    }

    private Figures measure(String site, double seconds) throws IOException {
        // The wall takes its first report of the pointer for a mouse at rest, and prepares the panel at the second.
        hand.send("mousemove 200 390");
        MonotonicClock.sleep(0.2);
        hand.send("mousemove 200 400");
        Scrape closed = gainDuring(site, () -> MonotonicClock.sleep(seconds));
        double firstOpening = open();
        close();
        Scrape inUse = gainDuring(site, () -> {
            for (double end = MonotonicClock.now() + seconds; MonotonicClock.now() < end; ) {
                use();
            }
        });
        List<Double> all =
                Stream.of(openings, notches, letters).flatMap(List::stream).toList();
        return new Figures()
                .with(Figure.FIRST_OPENING, firstOpening)
                .with(Figure.OPENING, Stopwatch.rank(openings, 0.5))
                .with(Figure.SCROLL, Stopwatch.rank(notches, 0.5))
                .with(Figure.LETTER, Stopwatch.rank(letters, 0.5))
                .with(Figure.REPLY_P95, Stopwatch.rank(all, 0.95))
                .with(Figure.SHOWN_CLOSED, presentedShare(closed))
                .with(Figure.SHOWN_IN_USE, presentedShare(inUse))
                .with(Figure.ROUND, closed.meanMillis("camwall_round_seconds"))
                .with(Figure.ROUND_OPEN, inUse.meanMillis("camwall_round_seconds"));
    }

    private static Scrape gainDuring(String site, Stopwatch.Work work) throws IOException {
        Scrape before = scrape(site);
        work.run();
        return scrape(site).since(before);
    }

    /** So many series keep both processes busy for a moment, which is not to count against the next input. */
    private static Scrape scrape(String site) {
        Scrape scrape = Scrape.of(site);
        MonotonicClock.sleep(1);
        return scrape;
    }

    /** Of the frames that arrived, in per cent. */
    private static double presentedShare(Scrape gain) {
        return 100
                * Arrays.stream(gain.values("stage=\"presented\"")).sum()
                / Arrays.stream(gain.values("stage=\"received\"")).sum();
    }

    private void use() throws IOException {
        openings.add(open());
        for (String letter : LETTERS) {
            letters.add(untilChanged("key " + letter, FIELD));
        }
        for (int notch = 0; notch < NOTCHES; notch++) {
            notches.add(untilChanged("click 5", NAMES));
        }
        close();
    }

    private double open() throws IOException {
        return hand.time("key f", this::isOpen);
    }

    private void close() throws IOException {
        hand.time("key Escape", () -> !isOpen());
    }

    private boolean isOpen() {
        return screen.rgb(2, 2) == GROUND && screen.rgb(2, VirtualScreen.HEIGHT - 2) == GROUND;
    }

    private double untilChanged(String input, TileArea area) throws IOException {
        int before = hashOf(area);
        return hand.time(input, () -> hashOf(area) != before);
    }

    private int hashOf(TileArea area) {
        int hash = 0;
        for (int y = area.y(); y < area.y() + area.height(); y += 2) {
            for (int x = area.x(); x < area.x() + area.width(); x++) {
                hash = 31 * hash + screen.rgb(x, y);
            }
        }
        return hash;
    }
}
