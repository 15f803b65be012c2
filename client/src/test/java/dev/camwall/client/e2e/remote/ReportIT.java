package dev.camwall.client.e2e.remote;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ReportIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void report_onAPhone_countsAlarmsKeepsMarkupAsTextAndNeverShowsAnOldOneAsNew() throws Exception {
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Gate", "pattern:bars").with("alarms: {chime: false}"));
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"<b>Door</b>\"}");
        wall.json("DELETE", "/api/cameras/Gate/alarm", "{\"note\": \"A fox\"}");
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Person\"}");

        Chromium page = new Chromium(rig, 390, 844);
        page.open("http://127.0.0.1:" + wall.port() + "/report");
        eventually(() -> assertThat(page.texts(".figures dd")).startsWith("2", "1 answered, 1 still open"));
        assertThat(page.texts(".rows .name")).contains("<b>Door</b>", "Person");
        assertThat(page.texts(".rows .note")).containsOnly("Note: A fox");
        assertThat(page.texts(".rows td")).anyMatch(text -> text.startsWith("Acknowledged by the page or API after"));
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth")
                        .asBoolean())
                .isTrue();

        wall.process().kill();
        page.click("7 days");
        eventually(() -> assertThat(page.texts("cw-report-page [role=alert]"))
                .anyMatch(text -> text.contains("The report cannot be made")));
        assertThat(page.texts(".figures dd")).isEmpty();
    }
}
