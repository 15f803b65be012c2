package dev.camwall.client.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.cli.doctor.TrialResult.Card;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.stream.Codec;
import dev.camwall.renderer.handover.RenderPath;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    private static final Card WRONG = new Card(Codec.H264, Backend.VAAPI, "wrong pixels");

    private static TrialResult showing(Card... cards) {
        return new TrialResult(
                "",
                new TrialResult.Setup("Mesa", true, RenderPath.SHADER, Backend.VAAPI),
                List.of(cards),
                new TrialResult.Times(1, 1, 1, false),
                List.of(),
                List.of());
    }

    @Test
    void trial_outOfTimeOrShortOfFrames_saysSoAndDoesNotBlameTheDriver() {
        for (TrialResult slow : List.of(
                TrialResult.failed(TrialResult.OUT_OF_TIME + " after 45 s"),
                showing(WRONG.after(2, true)),
                showing(WRONG.after(75, false)))) {
            assertThat(List.of(
                            Verdicts.ofDrawing("shader", slow),
                            Verdicts.ofDecoder(Backend.VAAPI, slow),
                            Verdicts.ofUsualWall(slow)))
                    .allSatisfy(check -> {
                        assertThat(check.detail()).containsAnyOf("ran out of time", "too few frames");
                        assertThat(check.advice())
                                .contains("Close other programs")
                                .doesNotContain("driver");
                    });
        }
    }

    @Test
    void trial_withWrongPixelsInEnoughFrames_blamesTheDriver() {
        TrialResult wrong = showing(WRONG.after(2, true), WRONG.after(75, true));

        assertThat(Verdicts.ofDrawing("shader", wrong).advice()).contains("driver");
        assertThat(Verdicts.ofDecoder(Backend.VAAPI, wrong).detail()).isEqualTo("h264: wrong pixels");
    }

    @Test
    void trial_withRightPixelsInFewFrames_works() {
        TrialResult right = showing(new Card(Codec.H264, Backend.VAAPI, "").after(1, true));

        assertThat(Verdicts.ofDrawing("shader", right).status()).isEqualTo(Diagnosis.Status.WORKS);
    }
}
