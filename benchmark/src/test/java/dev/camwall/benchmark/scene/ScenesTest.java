package dev.camwall.benchmark.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScenesTest {
    @Test
    void scenes_all_haveOwnNamesAndAnswersWithinTheirLength() {
        List<Scene> all = Stream.concat(Scenes.development().stream(), Scenes.heldOut().stream())
                .toList();

        assertThat(all.stream().map(Scene::name)).doesNotHaveDuplicates();
        assertThat(all)
                .allSatisfy(scene -> assertThat(scene.answers())
                        .allSatisfy(answer ->
                                assertThat(answer.until()).isBetween(answer.from(), (double) scene.seconds())));
    }

    @Test
    void scenes_inEitherSet_haveBothRatesBothSourcesAndAllTampering() {
        for (List<Scene> set : List.of(Scenes.development(), Scenes.heldOut())) {
            assertThat(set.stream().map(Scene::fps)).containsOnly(10, 25);
            assertThat(set.stream().map(scene -> scene.footage().isEmpty())).contains(true, false);
            assertThat(set.stream().flatMap(scene -> scene.answers().stream()).map(Answer::kind))
                    .contains(Answer.Kind.ACTIVITY, Answer.Kind.COVERED, Answer.Kind.BLURRED, Answer.Kind.MOVED);
        }
    }

    @Test
    void walker_of26Pixels_isThatHighAndHiddenBeforeItsTime() throws IOException {
        Layer.Painter walker = new Walker(26, 60, 100, 200, 0, 5).open(Path.of(""));

        assertThat(rowsPainted(walker, Scene.EVENT - .5)).isZero();
        assertThat(rowsPainted(walker, Scene.EVENT + 1))
                .as("its top and bottom rows may be half covered")
                .isBetween(26L, 27L);
    }

    private static long rowsPainted(Layer.Painter painter, double seconds) {
        float[] luma = new float[Layer.PIXELS];
        Arrays.fill(luma, 200);
        painter.paint(luma, seconds);
        return IntStream.range(0, Layer.PIXELS)
                .filter(at -> luma[at] < 180)
                .map(at -> at / Layer.WIDTH)
                .distinct()
                .count();
    }
}
