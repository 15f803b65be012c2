package dev.camwall.protocol.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OnsetDetectorTest {
    private static final String MOTION = "tns1:VideoSource/MotionAlarm";

    private static final String LINE = "tns1:RuleEngine/LineDetector/Crossed";

    /** Each report is its second, Initialized, Changed or with No operation, and on, off or a pulse (!). */
    @ParameterizedTest
    @CsvSource({
        MOTION + ", 0I- 1C+ 2C- 3C+, 1 3",
        MOTION + ", 0C+ 5C+ 12C+ 30C+, 0 30",
        MOTION + ", 0I+ 30I+ 60I+, ''",
        MOTION + ", 0I- 30I+ 60I+, 30",
        MOTION + ", 20I+ 22I- 24I+, 20 24",
        MOTION + ", 0N! 1N! 2N! 3N! 6N!, 0 6",
        MOTION + ", 0N+ 1N- 2N+ 7N+ 8N-, 0 2",
        LINE + ", 0I! 5C! 30I!, 5",
        LINE + ", 20I! 25I!, 20 25",
        LINE + ", 0C! 1C! 2C! 3C! 4C!, 0 2 4",
        "tns1:Device/Trigger/DigitalInput, 0I+ 2I+ 4I+, ''",
        "tns1:Device/Trigger/DigitalInput, 0N+ 3N+, 0 3",
        "tns1:VideoSource/SignalLoss, 0I+ 30I+, 0",
        "tns1:RuleEngine/TamperDetector/Tamper, 0I+ 30I+, 0"
    })
    void begins_overTheseReports_isTrueAtTheseSeconds(String topic, String reports, String seconds) {
        OnsetDetector onsets = new OnsetDetector();
        onsets.onSubscribed(0);
        List<String> begun = new ArrayList<>();
        for (String report : reports.split(" ")) {
            String second = report.substring(0, report.length() - 2);
            String operation = report.contains("I") ? "Initialized" : report.contains("C") ? "Changed" : "";
            String data = report.endsWith("!") ? "ObjectId=0" : report.endsWith("+") ? "State=1" : "State=false";
            Notification notification = Messages.read(Messages.of(topic, operation, "Source=one", data), TopicSet.NONE)
                    .get(0);
            if (onsets.begins(1, notification, TimeUnit.SECONDS.toNanos(Long.parseLong(second)))) {
                begun.add(second);
            }
        }

        assertThat(String.join(" ", begun)).isEqualTo(seconds);
    }

    @Test
    void begins_ofAStateInUnknownWords_isFalseWhenItReturnsToItsInitialValue() {
        OnsetDetector onsets = new OnsetDetector();
        onsets.onSubscribed(0);
        List<Boolean> begun = new ArrayList<>();
        for (String step :
                List.of("Initialized slack", "Changed taut", "Changed slack", "Changed taut", "Changed slack")) {
            String[] words = step.split(" ", -1);
            String message = Messages.of("tns1:Device/Trigger/DigitalInput", words[0], "Input=1", "Wire=" + words[1]);
            begun.add(onsets.begins(0, Messages.read(message, TopicSet.NONE).get(0), begun.size() * 20_000_000_000L));
        }

        assertThat(begun).containsExactly(false, true, false, true, false);
    }
}
