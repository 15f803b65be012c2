package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.PATH;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class PageIT {
    private static final String ODD = "<img src=x onerror=\"document.title='owned'\"> a/b";
    private static final String ANSWERABLE = ".alarms .main[aria-disabled=false]";
    private static final String TOKEN = "sésame";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void page_onAPhone_signsInSteersAndKeepsMarkupAsText() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Mosquitto broker = new Mosquitto(rig);
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera("Gate", cards.get(0).url())
                        .camera(ODD, cards.get(1).url(), "group: Depot/Roof")
                        .camera("Yard", "rtsp://127.0.0.1:" + rig.refusingPort() + "/")
                        .with(
                                "layouts: [{name: Day, grid: 1x1, tiles: [Gate]}, {name: <Night>, grid: 1x1, tiles: ["
                                        + WallFile.quoted(ODD) + "]}]",
                                "tour: {every: 1h}",
                                "http: {token: " + TOKEN + "}",
                                "alarms: {chime: false}",
                                "mqtt: {url: 'mqtt://127.0.0.1:" + broker.port() + "', wall: a}"));
        Chromium page = new Chromium(rig, 390, 844);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        page.type("[name=token]", "wrong");
        page.click("Sign in");
        page.sees("cw-sign-in .problem", "The token is wrong.");
        page.type("[name=token]", TOKEN);
        page.click("Sign in");

        page.sees("cw-camera-states li strong", "Yard", "Gate", ODD);
        seesPreview(page, 0);
        page.click("<Night>");
        seesPreview(page, 1);
        page.click("Start tour");
        page.click("Next");
        page.sees("[aria-pressed=true]", "Day");
        page.type("cw-camera-states input", "roof");
        page.sees("cw-camera-states li strong", ODD);
        page.type("cw-camera-states input", "down");
        page.sees("cw-camera-states li strong", "Yard");
        page.type("cw-camera-states input", "refused");
        page.sees("cw-camera-states li strong", "Yard");

        wall.process().awaitOutput("(MQTT is connected)");
        broker.publish(
                "camwall/walls/a/command",
                new ObjectMapper()
                        .writeValueAsString(
                                Map.of("command", "alarm", "camera", ODD, "text", "</li>\n\ndata: <script>")));
        page.sees(".alarms strong", ODD);
        assertThat(page.texts(".alarms .detail").get(0)).startsWith("</li>\n\ndata: <script>");
        assertThat(
                        page.evaluate(
                                "[document.querySelectorAll('.words img').length, document.scripts.length, document.documentElement.scrollWidth]"))
                .hasToString("[0,2,390]");
        page.sees(ANSWERABLE, "Acknowledge");
        page.click("Acknowledge");
        page.click("History");
        page.sees("cw-history-list .outcome", "acknowledged");
        page.click("Cameras");
        page.sees(".alarms strong");

        page.type("cw-camera-states input", "Gate");
        page.sees("cw-camera-states li .tag:first-child", "live");
        rig.run(Map.of(), "kill", "-STOP", String.valueOf(wall.process().pid()));
        page.sees("cw-camera-states li .tag:first-child", "unknown");
        page.click("Next");
        page.sees(".toasts p", "Not sent, as there is no connection to the wall.");

        wall.process().kill();
        page.sees(".link", "No connection to the wall. What this page shows may be out of date.");
        page.sees("cw-screen-preview", "No live picture");
    }

    @Test
    void page_tappedTwice_answersOneAlarmWithUndoANoteSnoozesAndMissedOnes() throws Exception {
        WallFile file = new WallFile().camera("Gate", "pattern:bars").with("alarms: {chime: false, timeout: 0s}");
        Camwall wall = Camwall.headless(rig, file);
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door\", \"priority\": 5}");
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Motion\"}");
        Chromium page = new Chromium(rig, 390, 844);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        page.sees(ANSWERABLE, "Acknowledge", "Acknowledge");

        // The second tap comes as soon as the next alarm is under the finger.
        page.evaluate(
                "new MutationObserver((changes, self) => { self.disconnect(); document.querySelector('.alarms .main').click(); })"
                        + ".observe(document.querySelector('.alarms'), { childList: true })");
        page.click("Acknowledge");
        page.sees(".alarms strong", "Gate");
        page.sees(ANSWERABLE, "Acknowledge");
        assertThat(wall.alarmTexts()).containsExactly("Motion");

        page.click("Undo");
        page.sees(ANSWERABLE, "Acknowledge", "Acknowledge");
        page.click("Snooze");
        page.type("cw-answer-form input", "<b>A cat");
        page.click("Save note");
        page.sees(".snoozes strong", "Gate: Door");
        page.click("History");
        page.type("cw-history-list input", "cat");
        page.sees("cw-history-list strong", "Gate: Noted on Door: <b>A cat", "Gate: Door");
        page.click("End snooze");
        page.sees(".snoozes strong");

        new WallFile()
                .camera("Gate", "pattern:bars")
                .with("alarms: {chime: false, timeout: 1s}")
                .save(rig);
        page.sees(".missed strong", "1 alarm was missed");
        page.click("Show them");
        page.sees("cw-history-list strong", "Gate: Motion");
        page.sees(".missed .answer[aria-disabled=false]", "Mark as read");
        page.click("Mark as read");
        page.sees(".missed strong");
    }

    @Test
    void page_scrolledToItsLastAlarmAndTappedTwice_answersOne() throws Exception {
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Gate", "pattern:bars").with("alarms: {chime: false}"));
        for (int i = 0; i < 6; i++) {
            wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door " + i + "\"}");
        }
        Chromium page = new Chromium(rig, 390, 740);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        Patience.eventually(() -> assertThat(page.texts(ANSWERABLE)).hasSize(6));
        page.evaluate("""
                (() => {
                  const list = document.querySelector('.alarms');
                  const tap = () => list.querySelector('li:last-child .main').click();
                  list.scrollTop = list.scrollHeight;
                  new MutationObserver((changes, self) => { self.disconnect(); tap(); }).observe(list, { childList: true });
                  tap();
                })()""");
        Patience.eventually(() -> assertThat(page.texts(ANSWERABLE)).hasSize(5));
        assertThat(wall.alarmTexts()).hasSize(5);
    }

    @Test
    void page_at320Pixels_looksSavesAndLooksBackWithoutTakingTheWall() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera("Gate", cards.get(0).url())
                        .camera(ODD, cards.get(1).url(), "warm: true")
                        .with(
                                "layouts: [{name: Day, grid: 2x1, tiles: [Gate]}, {name: Night, grid: 1x1, tiles: [Gate]}]",
                                "tour: {every: 1h}",
                                "evidence: {folder: saved}",
                                "alarms: {chime: false, enlarge: false}"));
        Chromium page = new Chromium(rig, 320, 568);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        wall.json("PUT", "/api/screens/1/tiles/2", "{\"camera\": \"Gate\"}");
        JsonNode guards = wall.json("/api/screens");

        page.clickOn("cw-camera-states li:last-child .words");
        seesPreview(page, 1);
        page.click("Snapshot");
        page.sees("dialog cw-saved-files strong", "Snapshot of " + ODD);
        assertFits(page);
        assertThat(wall.json("/api/screens")).isEqualTo(guards);
        page.press(Chromium.ESCAPE);
        page.sees(":focus strong", ODD);

        page.clickOn("cw-camera-states li:last-child > button:last-child");
        page.sees(".tour", "Tour held: one camera fills the screen");
        page.sees(":focus", "To tiles");
        page.press(Chromium.ENTER);
        page.sees(".tour", "Tour running");
        page.sees(":focus", "Show");
        page.click("Reset…");
        page.click("Cancel");
        assertThat(wall.json("/api/screens")).isEqualTo(guards);

        page.evaluate("scrollTo(0, document.body.scrollHeight)");
        wall.json("POST", Camwall.pathOf(ODD) + "/alarm", "{\"text\": \"Door\"}");
        Patience.eventually(() -> assertThat(page.evaluate("document.elementFromPoint(160, 20).textContent")
                        .asText())
                .contains(ODD + ": Door"));
        page.clickOn("cw-alarm-bar button");
        assertFits(page);
        assertThat(page.evaluate("""
                import('./page/viewer/look-back.js').then(({ clipAt }) => clipAt(
                  [[40, 70], [59, 61], [62, 90]].map(([from, to], id) => ({ id, from: new Date(from * 1e3), to: new Date(to * 1e3) })),
                  60e3, 0).id)"""))
                .as("the clip with the lead-in, and not the newest")
                .hasToString("0");
        page.click("Look back");
        page.click("Save a clip and watch");
        seesPreview(page, 1);
        assertThat(wall.json("/api/screens")).isEqualTo(guards);
        page.press(Chromium.ESCAPE);

        page.click("Files");
        page.sees("cw-saved-files strong", "Clip of " + ODD, "Snapshot of " + ODD);
        assertFits(page);
        Path downloads = page.downloadTo(Files.createDirectory(rig.file("downloads")));
        page.click("Download");
        String clip = wall.json("/api/evidence").at("/1/name").asText();
        Patience.eventually(() -> {
            try (Stream<Path> files = Files.list(downloads)) {
                assertThat(files)
                        .singleElement(PATH)
                        .hasExtension("mp4")
                        .hasSameBinaryContentAs(rig.file("saved/" + clip));
            }
        });

        page.click("Reset…");
        page.click("Reset");
        Patience.eventually(
                () -> assertThat(wall.json("/api/screens").at("/0/tiles")).hasToString("[\"Gate\",null]"));
    }

    /** No button in the uppermost dialog, or else the page, lies over another or past the edge, or cuts off its words. */
    private static void assertFits(Chromium page) throws Exception {
        assertThat(page.evaluate("""
                (() => {
                  const all = [...(document.querySelector('dialog') ?? document).querySelectorAll('button, input, select, a')]
                    .filter(each => each.checkVisibility() && !each.closest('cw-alarm-bar'))
                    .map(each => [each, each.getBoundingClientRect()]);
                  const meet = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
                  return all
                    .filter(([each, box]) => box.right > 320 || each.scrollWidth > each.clientWidth + 1 || all.some(([, other]) => meet(box, other)))
                    .map(([each]) => each.outerHTML);
                })()""")).isEmpty();
    }

    private static void seesPreview(Chromium page, int card) {
        Patience.eventually(() -> assertThat(Pixels.ofPng(page.screenshot()).shareOf(Cards.colour(card)))
                .isGreaterThan(0.1));
    }
}
