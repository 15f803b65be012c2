package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.IntStream;

/** An admin opens the pages of a {@link LargeTrial}'s wall in a browser, and renames cameras that are not shown. */
public final class PageTrial {
    private static final int SAVES = 7;
    private static final String UNTIL_DRAWN = """
            while (!document.querySelector(arguments[0])) await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
            return performance.now();""";
    private static final String RENAME = """
            const { save } = await import("./page/setup/config.js");
            const start = performance.now();
            await save("PATCH", "/cameras/" + arguments[0], { name: arguments[0] + " renamed" });
            await new Promise(requestAnimationFrame);
            return performance.now() - start;""";

    private PageTrial() {}

    public static Figures run(TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(LargeTrial.PLAYING, plan.clip());
                Socket neverListens = new Socket();
                ProcessGroup processes = new ProcessGroup()) {
            neverListens.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String token = UUID.randomUUID().toString();
            Path file = Files.writeString(
                    processes.file("wall.yaml"),
                    "users: [{name: Admin, role: admin, token: " + token + "}]\n"
                            + LargeTrial.file(cameras.urls(), neverListens.getLocalPort(), false));
            String site = LargeTrial.start(file, processes);
            Browser browser = new Browser(processes);
            browser.open(site + "/");
            browser.run(
                    "await fetch('api/session', {method: 'POST', body: JSON.stringify({token: arguments[0]})});",
                    token);
            MonotonicClock.sleep(plan.warmUpSeconds());
            browser.open(site + "/");
            Figures figures = new Figures().with(Figure.PAGE, millis(browser, UNTIL_DRAWN, "cw-camera-states li"));
            browser.open(site + "/setup");
            figures.with(Figure.SET_UP_PAGE, millis(browser, UNTIL_DRAWN, "cw-camera-list li"));
            return withSaves(figures, browser);
        }
    }

    private static Figures withSaves(Figures figures, Browser browser) throws IOException {
        // The first scrape is slow, and would miss frames from after the start.
        scrape(browser);
        double start = MonotonicClock.now();
        Scrape before = scrape(browser);
        double[] saves = new double[SAVES];
        for (int i = 0; i < SAVES; i++) {
            saves[i] = millis(browser, RENAME, "Cam " + (LargeTrial.CAMERAS / 2 + i));
            MonotonicClock.sleep(0.5);
        }
        double seconds = MonotonicClock.now() - start;
        Scrape gain = scrape(browser).since(before);
        Arrays.sort(saves);
        return figures.with(Figure.SAVE, saves[SAVES / 2])
                .with(Figure.WORST_SAVE, saves[SAVES - 1])
                .with(
                        Figure.WORST_FPS,
                        IntStream.range(0, LargeTrial.PLAYING.cameras())
                                        .mapToDouble(
                                                i -> gain.values("camera=\"Cam " + i + "\",stage=\"presented\"")[0])
                                        .min()
                                        .orElseThrow()
                                / seconds);
    }

    private static Scrape scrape(Browser browser) throws IOException {
        return Scrape.parse(
                browser.run("return (await fetch('metrics')).text();").asText());
    }

    private static double millis(Browser browser, String script, String argument) throws IOException {
        return browser.run(script, argument).asDouble();
    }
}
