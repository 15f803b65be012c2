package dev.camwall.client.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.stream.Codec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeekingDecoderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "H264, -bf 0",
        "H264, -bf 3 -b_strategy 0",
        "H265, -bf 3",
        "MJPEG, -q:v 2 -vf scale=out_range=tv -pix_fmt yuv420p -strict -1"
    })
    void aimAt_framesInAnyOrderAcrossTwoConnections_givesEachOne(Codec codec, String options) throws Exception {
        Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));
        Taping.recordFootage(ring.main(), folder, 0, codec, options);
        ring.main().breakOff();
        Taping.recordFootage(ring.main(), folder, 500, codec, options);
        try (Recording recording = ring.hold().orElseThrow();
                SeekingDecoder seeker = new SeekingDecoder(recording, new FrameIndex(recording), Decoders.software());
                Thumbnails thumbnails = new Thumbnails()) {
            for (int frame : IntStream.concat(
                            IntStream.range(0, 120),
                            IntStream.concat(IntStream.of(118, 59, 29, 28, 60), new Random(1).ints(30, 0, 120)))
                    .toArray()) {
                seeker.aimAt(frame);
                assertThat(Stream.generate(seeker::advance).limit(200).anyMatch(reached -> reached))
                        .isTrue();
                assertThat(seeker.present().stamp().serial()).isEqualTo(frame);
                assertThat(thumbnails.of(seeker.present())[0] & 255)
                        .as("level of frame %d", frame)
                        .isCloseTo(16 + 3 * (frame % 60), within(2));
            }
        }
    }
}
