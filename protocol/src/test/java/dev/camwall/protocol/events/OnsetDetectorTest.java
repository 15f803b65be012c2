package dev.camwall.protocol.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.soap.Xml;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OnsetDetectorTest {
    private static final String MOTION = "tns1:VideoSource/MotionAlarm";

    private static Optional<Notification> read(String topic, String operation, String state) {
        String xml = """
                <n:NotificationMessage><n:Topic>%s</n:Topic><n:Message>
                  <tt:Message UtcTime="2024-03-01T00:61:16Z" PropertyOperation="%s">
                    <tt:Source><tt:SimpleItem Name="Source" Value="one"/><tt:SimpleItem Name="Rule" Value="000"/></tt:Source>
                    <tt:Data><tt:SimpleItem Name="State" Value="%s"/></tt:Data>
                </tt:Message></n:Message></n:NotificationMessage>""".formatted(topic, operation, state);
        return Notification.read(Xml.parse(ByteBuffer.wrap(xml.getBytes(UTF_8))).orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({
        "tns1:RuleEngine/CellMotionDetector/Motion//., MOTION",
        "tns1:VideoSource/tnsaxis:ImageTooDark/AnalyticsService, TAMPER",
        "Device/Trigger/DigitalInput/, INPUT",
        "tns1:Device/Trigger/Relay,"
    })
    void read_ofATopic_givesItsKind(String topic, Kind kind) {
        assertThat(read(topic, "Changed", "true").map(each -> each.event().kind()))
                .isEqualTo(Optional.ofNullable(kind));
    }

    @Test
    void read_ofARulesName_doesNotTakeItForASource() {
        assertThat(read(MOTION, "Changed", "true").orElseThrow().sources()).containsExactly("one");
    }

    /** Each report is its second, Initialized or Changed, and on or off. */
    @ParameterizedTest
    @CsvSource({
        MOTION + ", 0I- 1C+ 2C- 3C+, 1 3",
        MOTION + ", 0C+ 5C+ 12C+ 30C+, 0 30",
        MOTION + ", 0I+ 30I+ 60I+, ''",
        MOTION + ", 0I- 30I+ 60I+, 30",
        "tns1:RuleEngine/TamperDetector/Tamper, 0I+ 30I+, 0"
    })
    void begins_overTheseReports_isTrueAtTheseSeconds(String topic, String reports, String seconds) {
        OnsetDetector onsets = new OnsetDetector();
        List<String> begun = new ArrayList<>();
        for (String report : reports.split(" ")) {
            String second = report.substring(0, report.length() - 2);
            Notification notification = read(
                            topic,
                            report.contains("I") ? "Initialized" : "Changed",
                            report.endsWith("+") ? "1" : "false")
                    .orElseThrow();
            if (onsets.begins(1, notification, TimeUnit.SECONDS.toNanos(Long.parseLong(second)))) {
                begun.add(second);
            }
        }

        assertThat(String.join(" ", begun)).isEqualTo(seconds);
    }
}
