package dev.camwall.benchmark.activity;

import static dev.camwall.benchmark.scene.Answer.Kind.ACTIVITY;
import static dev.camwall.benchmark.scene.Answer.Kind.BLURRED;
import static dev.camwall.benchmark.scene.Answer.Kind.COVERED;
import static dev.camwall.benchmark.scene.Answer.Kind.MOVED;
import static dev.camwall.benchmark.scene.Answer.Kind.STEERED;
import static dev.camwall.benchmark.scene.Answer.Kind.WALL_OFF;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.benchmark.scene.Answer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    private static final Map<Character, Reading> READINGS = Map.of(
            '?', Reading.UNWATCHED,
            '.', new Reading(false, null),
            'a', new Reading(true, null),
            'c', new Reading(false, COVERED),
            'b', new Reading(false, BLURRED),
            'm', new Reading(false, MOVED));

    /** One reading a second, in runs such as "20. 3a". */
    private static Score score(String runs, Answer... answers) {
        return new Score(
                List.of(answers),
                1,
                Arrays.stream(runs.split(" "))
                        .flatMap(run -> run.substring(run.length() - 1)
                                .repeat(Integer.parseInt(run.substring(0, run.length() - 1)))
                                .chars()
                                .mapToObj(letter -> READINGS.get((char) letter)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "21. 9a 10., true, 1 of 1 after 1.0 s",
        "22. 3a 15., false, 1 of 1 after 2.0 s",
        "25. 3a 12., false, 0 of 1",
        "20. 11a 9., false, '1 of 1 after 0.0 s, false at 30.0 s'",
        "40a, false, '1 of 1 after 0.0 s, false at 0.0 and 30.0 s'"
    })
    void activity_ofAWalker_isRightOnlyInTimeAndWithNoOtherMark(String runs, boolean right, String description) {
        Tally tally = score(runs, new Answer(ACTIVITY, 20, 25)).activity();

        assertThat(tally.describe()).isEqualTo(description);
        assertThat(tally.isRight()).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource({
        "35. 20c 5., true",
        "36. 4c 20., false",
        "25. 15b 20., false",
        "25. 2b 13c 20., false",
        "25. 5c 30., false",
        "25. 35c, false",
        "10. 30c 20., false"
    })
    void tampering_ofACover_isRightOnlyIfNamedInTimeHeldAndEnded(String runs, boolean right) {
        assertThat(score(runs, new Answer(COVERED, 20, 40)).tampering().isRight())
                .isEqualTo(right);
    }

    @Test
    void tampering_whileTheWallWasOff_hasTimeToLearnAndExcusesNoMark() {
        Score score = score("30. 1? 2a 30. 7m", new Answer(WALL_OFF, 30, 31), new Answer(MOVED, 31, 70));

        assertThat(score.tampering().isRight()).isTrue();
        assertThat(score.activity().falseStarts()).containsExactly(31.0);
    }

    @Test
    void table_ofTwoScenes_countsCalmTimeOnlyWhileJudging() {
        ScoreTable table = new ScoreTable();

        table.addActivity(
                "All",
                "it",
                List.of(
                        score("5? 10. 2a 3. 1a 14.", new Answer(STEERED, 15, 17)),
                        score("21. 4a 15.", new Answer(ACTIVITY, 20, 25))));

        assertThat(table.markdown()).contains("| All | it | 1 of 2 | 1 of 1 | 1 | 1.0, 1.0 s | 2 in 1.0 min | 120 |");
    }

    @Test
    void baseline_withNoiseBelowTheEvent_findsAThresholdBetweenThem() {
        double[] scores = new double[30];
        Arrays.fill(scores, .002);
        scores[20] = .01;
        SceneScoreBaseline scene = new SceneScoreBaseline(List.of(new Answer(ACTIVITY, 20, 25)), 1, scores);

        double threshold = SceneScoreBaseline.bestThreshold(List.of(scene));

        assertThat(threshold).isBetween(.002, .01);
        assertThat(scene.score(threshold).activity().isRight()).isTrue();
    }
}
