package dev.camwall.protocol.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.VideoChannel;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelMatcherTest {
    /** The last of the messages is asked about, and 0 stands for no channel. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b c          | SignalLoss              | Source=b                    | 2
            a b c          | SignalLoss              | Source=2                    | 2
            a b c          | SignalLoss              | ChannelID=3                 | 3
            a b c          | SignalLoss              | Channel=CH02                | 2
            a b c          | SignalLoss              | Channel=c                   | 3
            a b c          | SignalLoss              | Channel=0                   | 1
            a b c          | SignalLoss              | Channel=0 Channel=1         | 2
            a b c          | SignalLoss              | Channel=4                   | 0
            a b c          | MotionAlarm             | Rule=2;Window=1             | 0
            0 1 2          | MotionAlarm             | Source=1                    | 2
            0 1 2          | Tampering               | channel=1                   | 1
            0 1 2          | VMD/Camera3ProfileANY   | Rule=1                      | 3
            a b c          | MotionAlarm/Channel2    | Rule=1                      | 2
            00000 00001    | MotionAlarm             | Source=001                  | 2
            in_1 in_5      | SignalLoss              | Channel=5                   | 2
            in_1 in_5      | SignalLoss              | Channel=2                   | 0
            in_2 in_5      | SignalLoss              | Channel=2                   | 1
            in_2 in_5      | SignalLoss              | Channel=1                   | 0
            in_0 in_4      | SignalLoss              | Channel=2                   | 0
            in_0 in_4      | SignalLoss              | Channel=0 Channel=4         | 2
            in_0? in_1 in_2 | SignalLoss             | Channel=1                   | 0
            in_0? in_1 in_2 | SignalLoss             | Channel=0 Channel=1         | 2
            in_0 in_1 in_2 | SignalLoss              | Source=1                    | 2
            in000 in001    | SignalLoss              | Source=001                  | 2
            101 201        | SignalLoss              | Channel=2                   | 2
            in_3           | SignalLoss              | Channel=3                   | 1
            in_3           | SignalLoss              | Channel=1                   | 0
            in_0           | SignalLoss              | Channel=1                   | 1
            in_1           | MotionAlarm             | Source=in_0                 | 1
            in_1           | SignalLoss              | Source=VideoSourceToken     | 1
            in_1           | SignalLoss              | Source=000                  | 1
            in_1           | SignalLoss              | Source=in_2                 | 0
            in_1           | SignalLoss              | Channel=2                   | 0
            """)
    void channelOf_onADeviceWithTheseTokens_isThisOne(String tokens, String topic, String sources, int expected)
            throws IOException {
        ChannelMatcher matcher = new ChannelMatcher();
        List<Notification> heard = Stream.of(sources.split(" "))
                .map(source -> Messages.of("tns1:VideoSource/" + topic, "Changed", source, "State=true"))
                .flatMap(message -> Messages.read(message, TopicSet.NONE).stream())
                .toList();
        heard.forEach(matcher::learn);

        try (ScriptedDevice device = new ScriptedDevice(tokens.split(" "))) {
            DeviceDescription found =
                    device.client.submit(device.client::describe).join();

            assertThat(matcher.channelOf(found, heard.get(heard.size() - 1))
                            .map(VideoChannel::number)
                            .orElse(0))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "in_1, 1, true",
        "000, 1, true",
        "main, 1, true",
        "in_3, 1, false",
        "012, 1, false",
        "in_1, 2, false",
        "main, 3, false"
    })
    void numbers_ofOneSourceThatTheDeviceFailsToList_areGuessedOnlyForACamera(String token, int named, boolean guessed)
            throws IOException {
        try (ScriptedDevice device = new ScriptedDevice(token)) {
            device.failing = "GetVideoSources";
            device.client.expect(named);

            assertThat(device.client.submit(device.client::describe).join().numbered())
                    .isEqualTo(guessed);
        }
    }
}
