package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Recording.Stretch;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoPastTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 9})
    void writeTo_anyNumberOfCameras_tellsOnlyWhatTheRecordingsShow(int count) throws IOException {
        List<CameraSpec> cards = IntStream.rangeClosed(1, count)
                .mapToObj(channel ->
                        CameraSpec.testCard(String.valueOf(channel), 0).withSize(64, 64))
                .toList();
        FakeJournal journal = new FakeJournal();
        try (Simulator simulator = Simulator.start(Rig.FREE_PORT, cards);
                OnvifSimulator devices = new OnvifSimulator()) {
            new DemoPast(simulator.cameras(), devices).writeTo(new History(journal, List.of(), 0, Instant.EPOCH));

            assertThat(journal.rows()).map(Event::kind).contains(Event.Kind.ALARM, Event.Kind.OUTAGE);
            assertThat(journal.rows()).allSatisfy(row -> {
                List<Stretch> video = devices.devices()
                        .get(0)
                        .recording(Integer.parseInt(row.camera()))
                        .stretches();
                assertThat(row.note()).contains("Simulated");
                assertThat(has(video, row.start().minusSeconds(1))).isTrue();
                assertThat(has(video, row.start().plusSeconds(1)))
                        .isEqualTo(row.text().equals("Motion"));
                if (row.kind() == Event.Kind.OUTAGE) {
                    assertThat(has(video, row.end().minusSeconds(1))).isFalse();
                    assertThat(has(video, row.end().plusSeconds(3))).isTrue();
                }
            });
        }
    }

    private static boolean has(List<Stretch> video, Instant time) {
        return video.stream().anyMatch(stretch -> !time.isBefore(stretch.from()) && time.isBefore(stretch.to()));
    }
}
