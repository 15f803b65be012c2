package dev.camwall.renderer.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PassGraphTest {
    private static final Pass.Shader COPY = Pass.Shader.builtIn("copy");

    private static PassGraph graphOf(Pass... passes) {
        return new PassGraph(List.of(new TunedEffect(new Effect("own", "Own", List.of(), List.of(passes)))), null);
    }

    @Test
    void passes_declaredInAnyOrder_runAfterWhatTheyReadAndOnlyIfRead() {
        PassGraph graph = graphOf(
                new Pass(Pass.RESULT, COPY, "late", "early"),
                new Pass("unread", COPY, Pass.INPUT),
                new Pass("late", COPY, "early"),
                new Pass("early", COPY, Pass.INPUT));

        assertThat(graph.names()).containsExactly("Own: early", "Own: late", "Own");
        assertThat(List.of(graph.endsAt(0, 0), graph.endsAt(1, 1), graph.endsAt(1, 2)))
                .containsExactly(true, false, true);
    }

    @Test
    void pass_thatReadsWhatItWritesOrWhatNobodyDoes_isRefused() {
        assertThatThrownBy(() -> graphOf(new Pass(Pass.RESULT, COPY, "a"), new Pass("a", COPY, Pass.RESULT)))
                .hasMessageContaining("reads what it writes");
        assertThatThrownBy(() -> graphOf(new Pass(Pass.RESULT, COPY, "a"))).hasMessageContaining("no pass makes a");
    }

    @Test
    void inspection_ofAnEarlyPass_leavesOutTheLaterOnes() {
        PassGraph graph = new PassGraph(
                List.of(new TunedEffect(Effects.named("blur")), new TunedEffect(Effects.named("motion"))),
                "Blur: across");

        assertThat(IntStream.range(0, graph.steps().size()).filter(graph::isNeeded))
                .containsExactly(0, 3);
        assertThat(IntStream.range(0, graph.steps().size()).filter(graph::isKept))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0:42(5): error: no", "0(42) : error: no", "warning: first\nERROR: 0:42: error: no"})
    void compileLog_ofEachDriver_givesTheLineInTheUsersFile(String log) {
        assertThat(PassPrograms.describe("own.glsl", log, 40)).isEqualTo("own.glsl:2: error: no");
    }
}
