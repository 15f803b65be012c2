package dev.camwall.client.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A real Prometheus on loopback, with the alert rules that we ship. */
public record Prometheus(int port) {
    public static final Path RULES = Path.of("../docker/prometheus/alerts.yml").toAbsolutePath();

    public static Prometheus scraping(Rig rig, Camwall wall) throws IOException {
        return with(rig, """
                global: {scrape_interval: 1s, evaluation_interval: 1s}
                rule_files: [%s]
                scrape_configs:
                  - job_name: camwall
                    static_configs: [{targets: ['127.0.0.1:%d']}]
                """.formatted(WallFile.quoted(RULES.toString()), wall.port()));
    }

    public static Prometheus with(Rig rig, String yaml) throws IOException {
        Path config = Files.writeString(rig.file("prometheus.yml"), yaml);
        Child server = rig.start(
                Map.of(),
                List.of(
                        "prometheus",
                        "--config.file=" + config,
                        "--storage.tsdb.path=" + rig.file("prometheus"),
                        "--web.listen-address=127.0.0.1:0"));
        return new Prometheus(Integer.parseInt(server.awaitOutput("Listening on.* address=127.0.0.1:(\\d+)\\s")));
    }

    /** The value of each series of an instant query, by one of its labels. */
    public Map<String, Double> query(String promql, String label) throws IOException, InterruptedException {
        Map<String, Double> values = new HashMap<>();
        for (JsonNode series : query(promql)) {
            values.put(
                    series.path("metric").path(label).asText(),
                    series.at("/value/1").asDouble());
        }
        return values;
    }

    /** The series of an instant query. */
    public JsonNode query(String promql) throws IOException, InterruptedException {
        return Http.getJson(port, "/api/v1/query?query=" + URLEncoder.encode(promql, UTF_8))
                .at("/data/result");
    }
}
