package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Mosquitto;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class PageIT {
    private static final String ODD = "<img src=x onerror=\"document.title='owned'\"> a/b";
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
        page.type("#token", "wrong");
        page.click("Sign in");
        sees(page, "#why", "That token was refused.");
        page.type("#token", TOKEN);
        page.click("Sign in");

        sees(page, "#cameras strong", "Gate", ODD, "Yard");
        seesPreview(page, 0);
        page.click("<Night>");
        seesPreview(page, 1);
        page.click("Start tour");
        page.click("Next");
        sees(page, "[aria-pressed=true]", "Day");
        page.type("#search", "roof");
        sees(page, "#cameras strong", ODD);
        page.type("#search", "refused");
        sees(page, "#cameras strong", "Yard");

        wall.process().awaitOutput("(MQTT is connected)");
        broker.publish(
                "camwall/walls/a/command",
                new ObjectMapper()
                        .writeValueAsString(
                                Map.of("command", "alarm", "camera", ODD, "text", "</li>\n\ndata: <script>")));
        sees(page, "#alarms strong", ODD);
        assertThat(page.texts("#alarms .detail").get(0)).startsWith("</li>\n\ndata: <script>");
        assertThat(page.evaluate(
                        "[document.images.length, document.scripts.length, document.documentElement.scrollWidth]"))
                .hasToString("[1,1,390]");
        sees(page, "#alarms .main:enabled", "Acknowledge");
        page.click("Acknowledge");
        sees(page, "#history .acknowledged", "acknowledged");
        sees(page, "#alarms strong");

        page.type("#search", "Gate");
        sees(page, "#cameras .tag", "live");
        rig.run(Map.of(), "kill", "-STOP", String.valueOf(wall.process().pid()));
        Thread.sleep(3000);
        assertThat(page.texts("#cameras .tag")).containsExactly("unknown");

        wall.process().kill();
        sees(page, "#status", "No connection to the wall");
        sees(page, ".preview.old", "No live picture");
    }

    @Test
    void page_tappedTwice_answersOneAlarmWithUndoANoteSnoozesAndMissedOnes() throws Exception {
        WallFile file = new WallFile().camera("Gate", "pattern:bars").with("alarms: {chime: false, timeout: 0s}");
        Camwall wall = Camwall.headless(rig, file);
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Door\", \"priority\": 5}");
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Motion\"}");
        Chromium page = new Chromium(rig, 390, 844);
        page.open("http://127.0.0.1:" + wall.port() + "/");
        sees(page, "#alarms .main:enabled", "Acknowledge", "Acknowledge");

        // The second tap comes as soon as the next alarm is under the finger.
        page.evaluate(
                "new MutationObserver((changes, self) => { self.disconnect(); document.querySelector('#alarms .main').click(); })"
                        + ".observe(document.getElementById('alarms'), { childList: true })");
        page.click("Acknowledge");
        sees(page, "#alarms strong", "Gate");
        sees(page, "#alarms .main:enabled", "Acknowledge");
        assertThat(wall.alarmTexts()).containsExactly("Motion");

        page.click("Undo");
        sees(page, "#alarms .main:enabled", "Acknowledge", "Acknowledge");
        page.click("Snooze");
        page.type("#note", "<b>A cat");
        page.click("Save note");
        sees(page, "#snoozes strong", "Gate: Door");
        page.type("#history-search", "cat");
        sees(page, "#history strong", "Gate: Door");
        page.click("End snooze");
        sees(page, "#snoozes strong");

        new WallFile()
                .camera("Gate", "pattern:bars")
                .with("alarms: {chime: false, timeout: 1s}")
                .save(rig);
        sees(page, "#missed:not([hidden]) strong", "1 alarm was missed");
        page.click("Show them");
        sees(page, "#history strong", "Gate: Motion");
        sees(page, "#read-missed:enabled", "Mark as read");
        page.click("Mark as read");
        sees(page, "#missed:not([hidden]) strong");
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
        Patience.eventually(
                () -> assertThat(page.texts("#alarms .main:enabled")).hasSize(6));
        page.evaluate("""
                (() => {
                  const list = document.getElementById('alarms');
                  const tap = () => list.querySelector('li:last-child .main').click();
                  list.scrollTop = list.scrollHeight;
                  new MutationObserver((changes, self) => { self.disconnect(); tap(); }).observe(list, { childList: true });
                  tap();
                })()""");
        Patience.eventually(
                () -> assertThat(page.texts("#alarms .main:enabled")).hasSize(5));
        assertThat(wall.alarmTexts()).hasSize(5);
    }

    private static void sees(Chromium page, String selector, String... texts) {
        Patience.eventually(() -> assertThat(page.texts(selector)).containsExactly(texts));
    }

    private static void seesPreview(Chromium page, int card) {
        Patience.eventually(() -> assertThat(Pixels.ofPng(page.screenshot()).shareOf(Cards.colour(card)))
                .isGreaterThan(0.1));
    }
}
