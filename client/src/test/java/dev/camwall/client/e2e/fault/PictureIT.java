package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.story.Stories.COLOUR;
import static dev.camwall.client.e2e.story.Stories.COUNTER;
import static dev.camwall.client.e2e.story.Stories.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Clips;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.story.Sight;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Streams that keep coming, with something wrong in their pictures. */
@Tag("slow")
class PictureIT {
    /** Two GOPs more than the wall takes to mark a frozen picture. */
    private static final int UNMARKED_SECONDS = 15;

    private static final int GOP_FRAMES = 50;

    @RegisterExtension
    final Rig rig = new Rig();

    private final Stories stories = new Stories(rig);

    @TestFactory
    List<DynamicTest> run_frozenOrDamagedPictures_marksThemOrHoldsTheLastGoodOne() throws Exception {
        frozen();
        unmarked("play_noisyStillScene_isNotMarked", Clips.noisyStill(rig));
        unmarked("play_testCard_isNotMarked", CameraSpec.testCard("Card", COLOUR));
        spoilt(Fault.PACKET_LOSS);
        spoilt(Fault.DAMAGE);
        spoilt(Fault.SKIPPED_PICTURES);
        return stories.play();
    }

    private void frozen() throws IOException {
        stories.add("inject_FROZEN_isMarkedUntilMended", COUNTER, PATIENT, tile -> {
            tile.begin();
            tile.camera().inject(Fault.FROZEN);
            tile.await(sight -> {
                sight.assertLive(COLOUR);
                sight.assertMark("identical_picture", true);
                assertThat(sight.tile().has(Pixels.LIVE)).as("green dot").isFalse();
                assertThat(sight.tile().hasNote()).as("note").isTrue();
            });

            tile.camera().inject(Fault.NONE);
            tile.await(sight -> {
                sight.assertMark("identical_picture", false);
                assertThat(sight.tile().hasNote()).as("note").isFalse();
            });
            tile.awaitFresh(COLOUR);
            tile.awaitOutagesLogged(1);
        });
    }

    private void unmarked(String title, CameraSpec spec) throws IOException {
        stories.add(title, spec, PATIENT, tile -> {
            tile.await(sight -> sight.assertState("live"));
            tile.hold(UNMARKED_SECONDS, sight -> sight.assertMark("identical_picture", false));
            tile.await(sight -> {
                sight.assertState("live");
                assertThat(sight.tile().hasNote()).as("note").isFalse();
            });
        });
    }

    private void spoilt(Fault fault) throws IOException {
        stories.add("inject_" + fault + "_neverShowsASmearedPicture", COUNTER, PATIENT, tile -> {
            tile.begin();
            Set<Integer> gopsSeen = new HashSet<>();
            tile.always(sight -> {
                // A busy machine's note covers the counter.
                if (!sight.tile().hasNote()) {
                    assertThat(sight.counter()).as("counter").isNotNegative();
                    gopsSeen.add(sight.counter() / GOP_FRAMES);
                }
            });
            double heldBefore = heldBack(tile.look());

            tile.camera().inject(fault);
            tile.await(sight -> {
                assertThat(gopsSeen).hasSizeGreaterThanOrEqualTo(4);
                assertThat(heldBack(sight) - heldBefore)
                        .as("frames held back")
                        .isGreaterThan(CounterCard.LOOP_FRAMES + GOP_FRAMES);
                sight.assertLive(COLOUR);
            });

            tile.camera().inject(Fault.NONE);
            tile.await(sight -> assertThat(sight.counter() % GOP_FRAMES).isGreaterThan(10));
            tile.awaitFresh(COLOUR);
        });
    }

    private static double heldBack(Sight sight) {
        return sight.metrics().dropped(sight.name(), "no_key_frame");
    }
}
