package dev.camwall.simulator.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipCache;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.picture.YuvPicture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class QuietShotTest {
    @Test
    void clip_repeatsItsRestInWholeGops() throws IOException {
        Clip clip = new ClipCache().clip(new ClipSpec(QuietShot.CORRIDOR, 64, 64));

        assertThat(clip.frames()).isEqualTo(36 * Clip.FRAMES_PER_SECOND);
        for (int frame = QuietShot.CORRIDOR.frames(); frame < clip.frames(); frame++) {
            assertThat(clip.nalUnits(frame)).isEqualTo(clip.nalUnits(frame - 2 * Clip.KEY_INTERVAL_FRAMES));
            assertThat(clip.isKey(frame)).isEqualTo(frame % Clip.KEY_INTERVAL_FRAMES == 0);
        }
    }

    @Test
    void rest_isStill_yetItsKeyFramesDifferAsALiveSensorsDo() {
        YuvPicture picture = new YuvPicture(128, 72);
        IntConsumer painter = QuietShot.CORRIDOR.paintInto(picture);
        List<byte[]> pictures = new ArrayList<>();
        for (int frame : new int[] {200, 249, 250}) {
            painter.accept(frame);
            pictures.add(picture.luma().clone());
        }

        assertThat(pictures.get(1)).isEqualTo(pictures.get(0)).isNotEqualTo(pictures.get(2));
    }
}
