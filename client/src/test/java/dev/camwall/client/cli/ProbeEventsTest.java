package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.compat.JsonNames;
import dev.camwall.client.compat.Pinned;
import dev.camwall.client.e2e.rig.Dome;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.simulator.onvif.SimulatedDevice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProbeEventsTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @TempDir
    Path folder;

    /** Its video is refused, which is quick, and must not keep its events from the list. */
    private String wall(String onvifUrl, String more) throws IOException {
        String yaml = "cameras: [{url: 'rtsp://127.0.0.1:%d/a', onvif: '%s'%s}]"
                .formatted(rig.refusingPort(), onvifUrl, more);
        return Files.writeString(folder.resolve("wall.yaml"), yaml).toString();
    }

    @Test
    void probe_ofAnOnvifCamera_listsItsTopicsWithoutSubscribing() throws IOException {
        SimulatedDevice device = Dome.start(rig).device();

        assertThat(Outcome.of("probe", wall(device.url(), "")).out())
                .containsPattern("TamperDetector/Tamper +raises tamper")
                .containsPattern("VideoSource/MotionAlarm +would raise motion if added to 'events'");
        assertThat(device.subscriptions()).isZero();
    }

    @Test
    void probe_asJson_saysWhatTheCamerasOwnEventsWouldRaise() throws IOException {
        String file = wall(Dome.start(rig).device().url(), ", events: [input]");

        JsonNode events = new ObjectMapper()
                .readTree(Outcome.of("probe", file, "--json").out())
                .at("/0/events");

        assertThat(events.get(0)).hasToString("""
                {"topic":"Device/Trigger/DigitalInput","kinds":["input"],"raises":["input"],"states":["LogicalState"]}""");
        assertThat(events.valueStream().skip(1))
                .hasSize(4)
                .allMatch(topic -> topic.get("raises").isEmpty());
        Pinned.assertListed("probe-events.txt", JsonNames.of("", events).toList());
    }

    @Test
    void probe_whereOnvifDoesNotAnswer_saysWhyThereIsNoList() throws IOException {
        assertThat(Outcome.of("probe", wall("onvif://127.0.0.1:" + rig.refusingPort(), ""))
                        .out())
                .containsPattern("Events cannot be listed: .* refused the connection");
    }
}
