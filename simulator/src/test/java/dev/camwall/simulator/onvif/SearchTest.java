package dev.camwall.simulator.onvif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.server.Recording;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTest extends OnvifFixture {
    private static final Duration AHEAD = Duration.ofMinutes(90);
    private static final String SEARCH = " xmlns='http://www.onvif.org/ver10/search/wsdl'";

    @Test
    void findRecordings_ofARecorder_leadsToEachChannelsReplayAddress() throws IOException {
        SimulatedDevice device = onvif.add(recorder().withPast(Duration.ofHours(1)));
        String token = search(device, "FindRecordings", "<Scope/><KeepAliveTime>PT60S</KeepAliveTime>")
                .text("SearchToken");

        Soap.Reply found = search(device, "GetRecordingSearchResults", "<SearchToken>" + token + "</SearchToken>");
        Soap.Reply address = Soap.call(at(device, "replay"), """
                <GetReplayUri xmlns='http://www.onvif.org/ver10/replay/wsdl'>
                  <StreamSetup>
                    <t:Stream>RTP-Unicast</t:Stream><t:Transport><t:Protocol>RTSP</t:Protocol></t:Transport>
                  </StreamSetup>
                  <RecordingToken>recording_2</RecordingToken>
                </GetReplayUri>""");

        assertThat(found.texts("RecordingToken")).containsExactly("recording_1", "recording_2");
        assertThat(found.texts("VideoSourceToken")).containsExactly("source_1", "source_2");
        assertThat(address.text("Uri")).isEqualTo(dome.url() + "/recording/1");
        assertThat(Soap.call(device.serviceUrl(), "<dev:GetCapabilities/>").texts("XAddr"))
                .contains(at(device, "search"), at(device, "replay"));
    }

    @Test
    void findEvents_overManyGaps_pagesThemByTheDevicesClock() throws IOException {
        SimulatedDevice device =
                onvif.add(recorder().withPast(Duration.ofHours(2)).withClockOffset(AHEAD));
        Recording recording = device.recording(1);
        Instant start = recording.stretches().get(0).from();
        for (int minute = 1; minute <= 60; minute++) {
            recording.erase(start.plusSeconds(minute * 60L), start.plusSeconds(minute * 60L + 10));
        }
        Instant from = start.plus(AHEAD).plusSeconds(30);
        String token = "<SearchToken>"
                + search(device, "FindEvents", "<StartPoint>" + from + "</StartPoint>" + """
                        <Scope><t:IncludedRecordings>recording_1</t:IncludedRecordings></Scope>
                        <SearchFilter>
                          <n:TopicExpression Dialect='http://www.onvif.org/ver10/tev/topicExpression/ConcreteSet'
                            >top:RecordingHistory/Track/State</n:TopicExpression>
                        </SearchFilter>
                        <IncludeStartState>true</IncludeStartState><KeepAliveTime>PT60S</KeepAliveTime>""")
                        .text("SearchToken")
                + "</SearchToken>";

        Soap.Reply first = search(device, "GetEventSearchResults", token);
        int open = device.searches();
        Soap.Reply second = search(device, "GetEventSearchResults", token);

        assertThat(first.texts("Time"))
                .hasSize(100)
                .map(Instant::parse)
                .startsWith(from, from.plusSeconds(30), from.plusSeconds(40));
        assertThat(first.texts("StartStateEvent")).startsWith("true", "false");
        assertThat(first.attributes("SimpleItem", "Value").stream().filter(List.of("true", "false")::contains))
                .startsWith("true", "false", "true");
        assertThat(second.texts("Time")).hasSize(21);
        assertThat(List.of(first.text("SearchState"), second.text("SearchState")))
                .containsExactly("Searching", "Completed");
        assertThat(List.of(open, device.searches())).containsExactly(1, 0);
        assertThat(search(device, "EndSearch", token).outcome()).isEqualTo("400 ter:InvalidToken");
    }

    private static Soap.Reply search(SimulatedDevice device, String operation, String arguments) {
        return Soap.call(at(device, "search"), "<" + operation + SEARCH + ">" + arguments + "</" + operation + ">");
    }
}
