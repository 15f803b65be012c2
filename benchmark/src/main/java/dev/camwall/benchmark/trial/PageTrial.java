package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import java.io.IOException;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.IntStream;

/** An admin opens the pages of a {@link LargeWall} in a browser, and renames cameras that are not shown. */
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

    public static Figures run(int cameras, TrialPlan plan) throws IOException {
        String token = UUID.randomUUID().toString();
        return LargeWall.run(
                cameras, false, "users: [{name: Admin, role: admin, token: " + token + "}]\n", plan, wall -> {
                    String site = wall.site;
                    Browser browser = new Browser(wall.processes);
                    browser.open(site + "/");
                    browser.run(
                            "await fetch('api/session', {method: 'POST', body: JSON.stringify({token: arguments[0]})});",
                            token);
                    MonotonicClock.sleep(plan.warmUpSeconds());
                    browser.open(site + "/");
                    Figures figures =
                            new Figures().with(Figure.PAGE, millis(browser, UNTIL_DRAWN, "cw-camera-states li"));
                    browser.open(site + "/setup");
                    figures.with(Figure.SET_UP_PAGE, millis(browser, UNTIL_DRAWN, "cw-camera-list li"));
                    return withSaves(figures, browser, cameras);
                });
    }

    private static Figures withSaves(Figures figures, Browser browser, int cameras) throws IOException {
        // The first scrape is slow, and would miss frames from after the start.
        scrape(browser);
        double start = MonotonicClock.now();
        Scrape before = scrape(browser);
        double[] saves = new double[SAVES];
        for (int i = 0; i < SAVES; i++) {
            saves[i] = millis(browser, RENAME, "Cam " + (cameras - 1 - i));
            MonotonicClock.sleep(0.5);
        }
        double seconds = MonotonicClock.now() - start;
        Scrape gain = scrape(browser).since(before);
        Arrays.sort(saves);
        return figures.with(Figure.SAVE, saves[SAVES / 2])
                .with(Figure.WORST_SAVE, saves[SAVES - 1])
                .with(
                        Figure.WORST_FPS,
                        IntStream.range(0, LargeWall.PLAYING.cameras())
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
