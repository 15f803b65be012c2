package dev.camwall.simulator.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.camwall.simulator.card.TestCard;
import dev.camwall.simulator.picture.Luma;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipTest {
    private record Counted(AtomicInteger takes) implements Subject {
        @Override
        public int frames() {
            return 100;
        }

        @Override
        public IntConsumer paintInto(YuvPicture picture) {
            takes.incrementAndGet();
            IntConsumer card = new TestCard(0x336699).paintInto(picture);
            return frame -> card.accept(frame % 50);
        }
    }

    @Test
    void record_equalSpecs_encodesOnceWithAKeyFrameEveryTwoSeconds() throws IOException {
        AtomicInteger takes = new AtomicInteger();
        ClipSpec spec = new ClipSpec(new Counted(takes), 160, 90);
        Clip clip = ClipMaker.record(List.of(spec, new ClipSpec(new Counted(takes), 160, 90)))
                .get(spec);

        assertThat(takes).hasValue(1);
        assertThat(clip.nalUnits(0)).allMatch(ByteBuffer::isDirect);
        assertThat(IntStream.range(0, 200).filter(frame -> types(clip, frame).contains(5)))
                .containsExactly(0, 50, 100, 150);
        assertThat(types(clip, 50)).containsExactly(7, 8, 5);
    }

    @ParameterizedTest
    @CsvSource({"64,64", "322,182", "640,360", "1920,1080"})
    void paint_testCard_everyFrameDiffersAndOnlyInTheCorner(int width, int height) {
        YuvPicture picture = new YuvPicture(width, height);
        TestCard card = new TestCard(0x336699);
        IntConsumer painter = card.paintInto(picture);
        byte[] flat = Luma.of(picture);
        Set<Integer> blockPositions = new HashSet<>();
        for (int frame = 0; frame < card.frames(); frame++) {
            painter.accept(frame);
            int[] block = Luma.differences(flat, picture.luma(), 0);
            assertThat(IntStream.of(block).allMatch(at -> at % width >= width * 7 / 8.0 && at / width < height / 8))
                    .isTrue();
            blockPositions.add(block[0]);
        }
        assertThat(blockPositions).hasSize(card.frames());
    }

    @ParameterizedTest
    @CsvSource({"641,360", "640,0", "-2,360", "7680,4320"})
    void create_sizeOutOfRange_isRefused(int width, int height) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ClipSpec(new TestCard(0), width, height))
                .withMessageContaining(width + "x" + height);
    }

    private static List<Integer> types(Clip clip, int frame) {
        return clip.nalUnits(frame).stream().map(unit -> unit.get(0) & 0x1f).toList();
    }
}
