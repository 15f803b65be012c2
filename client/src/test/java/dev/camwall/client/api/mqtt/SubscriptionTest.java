package dev.camwall.client.api.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import com.hivemq.client.mqtt.datatypes.MqttTopic;
import com.hivemq.client.mqtt.datatypes.MqttTopicFilter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubscriptionTest {
    private final Random random = new Random(1);

    private String path(String levels) {
        return random.ints(1 + random.nextInt(3), 0, levels.length())
                .mapToObj(at -> levels.substring(at, at + 1))
                .collect(Collectors.joining("/"));
    }

    private static long matches(Stream<String> filters, String topic) {
        return filters.filter(filter -> MqttTopicFilter.of(filter).matches(MqttTopic.of(topic)))
                .count();
    }

    @Test
    void covering_anyFilters_bringsEachWantedTopicOnce() {
        for (int round = 0; round < 500; round++) {
            List<String> wanted = Stream.generate(() -> path("abc+") + (random.nextInt(5) == 0 ? "/#" : ""))
                    .limit(4)
                    .toList();
            List<Subscription> asked = Subscription.covering(wanted);
            for (String topic : Stream.generate(() -> path("abcd")).limit(40).toList()) {
                assertThat(matches(asked.stream().map(Subscription::filter), topic))
                        .as("%s by %s", topic, asked)
                        .isBetween(Math.min(1, matches(wanted.stream(), topic)), 1L);
            }
        }
    }

    @Test
    void covering_filtersThatShareNoTopic_asksForNoMore() {
        assertThat(Subscription.covering(List.of("door/a", "door/b", "+/c/#", "$SYS/c")))
                .extracting(Subscription::filter)
                .containsExactly("door/a", "door/b", "+/c/#", "$SYS/c");
    }

    @Test
    void covering_aSharedFilter_sharesItUnlessItOverlapsOrIsRefused() {
        List<Subscription> asked = Subscription.covering(List.of("$share/g/a/+", "$share/g/b/+", "b/c"));
        assertThat(asked).extracting(Subscription::filter).containsExactly("$share/g/a/+", "b/+");
        assertThat(asked.get(0).narrower()).extracting(Subscription::filter).containsExactly("a/+");
    }

    @Test
    void narrower_ofARefusedFilter_keepsAllTheOthers() {
        assertThat(Subscription.covering(List.of("#", "a/+", "a/b", "c")).get(0).narrower())
                .extracting(Subscription::filter)
                .containsExactly("a/+", "c");
        assertThat(Subscription.covering(List.of("a/+", "+/b")).get(0).narrower())
                .extracting(Subscription::filter)
                .containsExactly("a/+", "+/b");
    }
}
