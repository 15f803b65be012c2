package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlarmSettingsTest {
    @TempDir
    Path folder;

    private WallConfig load(String more) throws Exception {
        return new ConfigLoader(Map.of())
                .load(Files.writeString(
                        folder.resolve("wall.yaml"), "cameras: [{name: Gate, url: 'rtsp://gate.example/'}]\n" + more));
    }

    @Test
    void rule_onAnEmqxQueue_isASharedSubscription() throws Exception {
        WallConfig wall = load("mqtt: {url: 'mqtt://b.example', rules: [{topic: $queue/door/+, camera: Gate}]}");
        assertThat(wall.mqtt().rules().get(0).topic()).isEqualTo("$share/$queue/door/+");
    }

    /** The 2nd of March 2026 is a Monday. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Mon-Fri 18:00-07:00 | 02T06:59 | false",
                "Mon-Fri 18:00-07:00 | 02T18:00 | true",
                "Mon-Fri 18:00-07:00 | 07T06:59 | true",
                "Mon-Fri 18:00-07:00 | 07T07:00 | false",
                "friday – monday | 01T12:00 | true",
                "Fri-Mon | 03T00:00 | false",
                "Sat, Sun 9:00 - 24:00 | 01T23:59 | true",
                "[08:00-09:00, Tue] | 02T08:30 | true",
                "[] | 02T08:30 | false"
            })
    void armed_inAnyForm_includesTheRightTimes(String hours, String time, boolean armed) throws Exception {
        assertThat(load("alarms:\n  armed: " + hours).alarms().armed().includes(LocalDateTime.parse("2026-03-" + time)))
                .isEqualTo(armed);
    }

    @Test
    void mqtt_withALogin_isReadAndPrintsNoPassword() throws Exception {
        MqttConfig mqtt =
                load("mqtt: {url: 'MQTTS://broker.example/', username: wall, password: hunter2, groups: [north]}")
                        .mqtt();
        assertThat(List.of(mqtt.address(), mqtt.login().password().reveal(), mqtt.groups()))
                .containsExactly("broker.example:8883", "hunter2", List.of("north"));
        assertThat(mqtt.toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "alarms: {armed: 6pm-7am} | Mon-Fri 18:00-07:00",
                "alarms: {armed: '25:00-26:00'} | Mon-Fri",
                "alarms: {clip: {before: 50s}} | replay.length",
                "mqtt: {url: 'mqtt://u:hunter2@broker.example'} | 'username'",
                "mqtt: {wall: a} | needs a 'url'",
                "mqtt: {url: 'mqtt://b.example', wall: a/b} | no / + #",
                "mqtt: {url: 'mqtt://b.example', rules: [{topic: 'a/#/b', camera: Gate}]} | whole last level",
                "mqtt: {url: 'mqtt://b.example', rules: [{topic: a, camera: Gaet}]} | did you mean 'Gate'",
                "mqtt: {url: 'mqtt://b.example', rules: [{topic: $share/g, camera: Gate}]} | $share/NAME/TOPIC",
                "mqtt: {url: 'mqtt://b.example', rules: [{topic: $share/+/a, camera: Gate}]} | $share/NAME/TOPIC",
                "mqtt: {url: 'mqtts://b.example', key_file: wall.yaml} | needs both",
                "mqtt: {url: 'mqtt://b.example', certificate_file: wall.yaml, key_file: wall.yaml} | mqtts://",
                "http: {tls: {certificate: none.pem, key: none.key}} | PEM file"
            })
    void setting_thatCannotWork_isRefused(String line, String cause) {
        assertThatThrownBy(() -> load(line))
                .hasMessageContainingAll("wall.yaml:2:", cause)
                .hasMessageNotContaining("hunter2");
    }
}
