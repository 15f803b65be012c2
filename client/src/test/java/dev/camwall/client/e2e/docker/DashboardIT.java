package dev.camwall.client.e2e.docker;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Prometheus;
import dev.camwall.client.e2e.rig.Rig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The dashboard and the alert rules, against a Prometheus that scrapes a wall with one camera live and one down. */
@Tag("slow")
class DashboardIT {
    private static final File DASHBOARD = new File("../docker/grafana/dashboards/camwall.json");
    private static final Pattern SELECTOR = Pattern.compile("camwall_\\w+(\\{[^}]*})?");
    private static final Pattern LABEL_VALUES = Pattern.compile("label_values\\((.+), (\\w+)\\)");

    @RegisterExtension
    final Rig rig = new Rig();

    private JsonNode dashboard;
    private Prometheus prometheus;

    /** One test, since Prometheus waits 5 s before its first scrape. */
    @Test
    void queries_oneCameraLiveAndOneDown_allReturnData() throws Exception {
        Camwall wall = Camwall.headless(
                rig, Cards.start(rig, 1).file().camera("Gate", "rtsp://127.0.0.1:" + rig.refusingPort() + "/"));
        prometheus = Prometheus.scraping(rig, wall);
        dashboard = new ObjectMapper().readTree(DASHBOARD);
        wall.awaitStates("live", "offline");

        eventually(this::assertEveryPanelHasNumbers);
        assertEverySelectorMatches();
        assertThat(choices("wall")).containsOnlyKeys("127.0.0.1:" + wall.port());
        assertThat(choices("camera")).containsOnlyKeys("Card 0", "Gate");
        eventually(() -> {
            assertThat(panel("Walls down", "")).containsValue(0.0);
            assertThat(panel("Cameras live", "")).containsValue(1.0);
            assertThat(panel("Cameras down", "")).containsValue(1.0);
            assertThat(panel("Cameras that need attention", "camera")).containsOnlyKeys("Gate");
            assertThat(prometheus.query("ALERTS{alertname='CamwallCameraDown'}", "camera"))
                    .containsOnlyKeys("Gate");
        });
    }

    private void assertEveryPanelHasNumbers() throws IOException, InterruptedException {
        assertThat(dashboard.findValuesAsText("expr")).isNotEmpty();
        for (String query : dashboard.findValuesAsText("expr")) {
            assertThat(prometheus.query(withVariables(query)))
                    .as(query)
                    .anyMatch(series -> !series.at("/value/1").asText().equals("NaN"));
        }
    }

    /** A misspelt name could hide in one arm of an {@code or}, or in both a rule and its made-up series. */
    private void assertEverySelectorMatches() throws IOException, InterruptedException {
        String queries = dashboard.findValuesAsText("expr")
                + Files.readString(Prometheus.RULES).replaceAll("#.*", "");
        List<String> selectors =
                SELECTOR.matcher(queries).results().map(MatchResult::group).toList();
        assertThat(selectors).contains("camwall_screen_connected");
        for (String selector : selectors) {
            assertThat(prometheus.query(withVariables(selector))).as(selector).isNotEmpty();
        }
    }

    /** What a variable's menu offers. */
    private Map<String, Double> choices(String variable) throws IOException, InterruptedException {
        Matcher call = LABEL_VALUES.matcher(
                find("/templating/list", "name", variable).get("query").asText());
        assertThat(call.matches()).isTrue();
        return prometheus.query(withVariables(call.group(1)), call.group(2));
    }

    private Map<String, Double> panel(String title, String label) throws IOException, InterruptedException {
        return prometheus.query(
                withVariables(
                        find("/panels", "title", title).at("/targets/0/expr").asText()),
                label);
    }

    private JsonNode find(String list, String key, String value) {
        return dashboard.at(list).findParents(key).stream()
                .filter(entry -> entry.get(key).asText().equals(value))
                .findFirst()
                .orElseThrow();
    }

    /** As Grafana fills them in when the dashboard opens. */
    private static String withVariables(String query) {
        return query.replace("$wall", ".*")
                .replace("$camera", ".*")
                .replace("$__rate_interval", "20s")
                .replace("$__range", "1h");
    }
}
