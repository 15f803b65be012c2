package dev.camwall.client.e2e.docker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Prometheus;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposeFilesIT {
    private static final Path DOCKER = Path.of("../docker").toAbsolutePath();

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void promtool_alertRules_passTheirTests() throws IOException {
        assertThat(rig.run(Map.of(), "promtool", "test", "rules", file("prometheus/alerts.test.yml")))
                .contains("SUCCESS");
    }

    @Test
    void alertRules_each_isTestedAndDocumented() throws IOException {
        List<String> alerts = Pattern.compile("- alert: (\\w+)")
                .matcher(Files.readString(Prometheus.RULES))
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(alerts).isNotEmpty();
        assertThat(DOCKER.resolve("prometheus/alerts.test.yml")).content().contains(alerts);
        assertThat(Path.of("../docs/monitoring.md")).content().contains(alerts);
    }

    @Test
    void prometheus_withTheSitesConfiguration_hasTheRulesAndScrapesAWallThatHasAToken() throws IOException {
        assertThat(DOCKER.resolve("compose.yaml"))
                .content()
                .contains("secrets: [camwall_token]", "camwall_token: {environment: CAMWALL_TOKEN}");
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Gate", "pattern:bars").with("http: {token: s3cret}"));
        Files.copy(Prometheus.RULES, rig.file("alerts.yml"));
        Path token = Files.writeString(rig.file("token"), "s3cret");

        Prometheus server = Prometheus.with(
                rig,
                Files.readString(DOCKER.resolve("prometheus/prometheus.yml"))
                        .replace("/run/secrets/camwall_token", token.toString())
                        .replaceAll("\\w+:9464", "127.0.0.1:" + wall.port()));

        Patience.eventually(() ->
                assertThat(server.query("camwall_alarms_missed", "instance")).containsOnlyKeys("control", "lobby"));
        assertThat(rig.run(Map.of(), "promtool", "check", "config", "prometheus.yml"))
                .contains("1 rule files found");
    }

    @ParameterizedTest
    @CsvSource({"control, Camera 9", "lobby, Camera 4"})
    void check_wallFile_listsItsCameras(String wall, String lastCamera) throws IOException {
        Map<String, String> secrets = Map.of("CAMWALL_TOKEN", "0123456789abcdef", "MQTT_PASSWORD", "fedcba9876543210");
        Child check = Camwall.command(rig, secrets, "check", file("walls/" + wall + ".yaml"));

        assertThat(check.exitStatus()).isZero();
        assertThat(check.out()).contains(lastCamera);
    }

    private static String file(String name) {
        return DOCKER.resolve(name).toString();
    }
}
