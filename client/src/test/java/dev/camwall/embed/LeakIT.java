package dev.camwall.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class LeakIT {
    /** Of all the walls together, for what the JVM loads and starts late. Whatever is not named may not grow at all. */
    private static final Map<String, Long> SLACK = Map.of(
            "threads",
            2L,
            "heap bytes",
            200_000L,
            "direct bytes",
            100_000L,
            "native bytes",
            1_000_000L,
            "mappings",
            40L);

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void walls_fiftyOpenedAndClosed_leaveNothingBehind() throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(Holdings.JVM_FLAGS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ManyWalls.class.getName()));
        command.addAll(List.of(Cards.start(rig, 1).get(0).url(), "4", "50"));
        Child host = rig.start(Map.of("MALLOC_ARENA_MAX", "2"), command);

        Map<String, Long> before = holdings(host, "before");
        Map<String, Long> withOneOpen = holdings(host, "bystander before");
        assertThat(grown(withOneOpen, holdings(host, "bystander after"))).isEmpty();
        Map<String, Long> after = holdings(host, "after");

        assertThat(grown(before, after)).isEmpty();
        assertThat(after).containsAllEntriesOf(Map.of("own threads", 0L, "wall parts", 0L, "meters", 0L));
        assertThat(grown(before, withOneOpen))
                .as("what one open wall and its host's hook show up in")
                .contains("own threads", "threads", "files", "shutdown hooks", "wall parts", "meters")
                .contains("heap bytes", "direct bytes", "native bytes", "mappings");
        assertThat(host.exitStatus()).isZero();
        assertThat(host.output()).doesNotContain("LEAK", "ERROR");
    }

    private Map<String, Long> holdings(Child host, String when) throws IOException {
        host.awaitOutput("(saved " + when + ":)");
        return Holdings.load(rig.file(when));
    }

    private static List<String> grown(Map<String, Long> before, Map<String, Long> after) {
        return before.keySet().stream()
                .filter(name -> after.get(name) - before.get(name) > SLACK.getOrDefault(name, 0L))
                .toList();
    }
}
