package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.story.Stories.COLOUR;
import static dev.camwall.client.e2e.story.Stories.COUNTER;
import static dev.camwall.client.e2e.story.Stories.OTHER_COLOUR;
import static dev.camwall.client.e2e.story.Stories.PATIENT;
import static dev.camwall.client.e2e.story.Stories.USUAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.client.e2e.rig.Clips;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.story.Sight;
import dev.camwall.client.e2e.story.Stories;
import dev.camwall.client.e2e.story.WatchedTile;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Slow links, and cameras whose pace or clock is odd. */
@Tag("slow")
class TimingIT {
    /** Twice what a live picture may be behind. */
    private static final int FAR_BEHIND_FRAMES = 100;

    /** More than the wall tries before it blames a camera's clock. */
    private static final int RECONNECTS = 4;

    /** A slow clock or link gathers the delay for a reconnect in under 7 s. */
    private static final int SETTLED_SECONDS = 12;

    @RegisterExtension
    final Rig rig = new Rig();

    private final Stories stories = new Stories(rig);

    @TestFactory
    List<DynamicTest> run_oddTiming_isLiveOnlyWhenTrue() throws Exception {
        CameraSpec detailed = Clips.detailedCounter(rig, COLOUR);
        fewPictures();
        backedUp();
        harmless(Fault.FAST_CLOCK);
        harmless(Fault.CLOCK_JUMPS);
        wrongClock("inject_WRONG_CLOCK_settlesAsLive", COUNTER);
        wrongClock("inject_WRONG_CLOCK_withRandomOrigin_settlesAsLive", COUNTER.withRandomTimeOrigin());
        late("inject_LAGGING_saysSoAndCatchesUp", COUNTER, Fault.LAGGING, true);
        late("inject_SLOW_LINK_saysSoAndCatchesUp", detailed, Fault.SLOW_LINK, true);
        late(
                "inject_SLOW_LINK_withRandomOrigin_saysSoAndCatchesUp",
                detailed.withRandomTimeOrigin(),
                Fault.SLOW_LINK,
                false);
        slowLinkWithSubStream(detailed);
        return stories.play();
    }

    private void fewPictures() throws IOException {
        stories.add("inject_FEW_PICTURES_staysLiveOnceItsPaceIsKnown", COUNTER, USUAL, tile -> {
            tile.begin();
            int plays = tile.camera().plays();
            tile.camera().inject(Fault.FEW_PICTURES);
            tile.await(sight -> assertThat(sight.ageSeconds()).isGreaterThan(1));
            double paceKnownAt = received(tile.look()) + 4;
            tile.await(sight -> assertThat(received(sight)).isGreaterThanOrEqualTo(paceKnownAt));
            tile.awaitFresh(COLOUR);

            tile.hold(SETTLED_SECONDS, sight -> sight.assertLive(COLOUR));
            assertThat(tile.camera().plays()).isEqualTo(plays);
        });
    }

    private static double received(Sight sight) {
        return sight.metrics().frames(sight.name(), "received");
    }

    private void backedUp() throws IOException {
        stories.add("inject_BACKED_UP_isLiveAfterTheBurstWithNoReconnect", COUNTER, USUAL, tile -> {
            tile.begin();
            int plays = tile.camera().plays();
            long start = System.nanoTime();
            tile.camera().inject(Fault.BACKED_UP);
            tile.await(sight -> {
                assertThat(sight.text("error")).startsWith("no answer");
                assertThat(sight.hasBanner()).isTrue();
                sight.assertPictureKept(COLOUR);
            });

            tile.camera().inject(Fault.NONE);
            Duration stall = Duration.ofNanos(System.nanoTime() - start);
            tile.awaitFresh(COLOUR);
            tile.awaitOutagesLogged(1);
            assumeTrue(stall.toSeconds() < 4, "This machine was too busy to end the stall within the silence limit");
            tile.hold(3, sight -> assertThat(tile.camera().plays()).isEqualTo(plays));
        });
    }

    private void harmless(Fault fault) throws IOException {
        stories.add("inject_" + fault + "_staysLiveWithNoReconnect", COUNTER, PATIENT, tile -> {
            tile.begin();
            tile.camera().inject(fault);
            assertSettled(tile);
            tile.camera().inject(Fault.NONE);
            assertSettled(tile);
            tile.awaitOutagesLogged(0);
        });
    }

    private void wrongClock(String title, CameraSpec spec) throws IOException {
        stories.add(title, spec, PATIENT, tile -> {
            tile.begin();
            tile.camera().inject(Fault.WRONG_CLOCK);
            eventually(() -> assertThat(tile.log()).anyMatch(line -> line.contains("timestamps run slow")));
            tile.awaitFresh(COLOUR);
            assertSettled(tile);
        });
    }

    /** Only timestamps that follow on from the old connection's show that a new one is rid of the backlog. */
    private void late(String title, CameraSpec spec, Fault fault, boolean freshnessIsKnown) throws IOException {
        stories.add(title, spec, USUAL, tile -> {
            tile.begin();
            tile.always(TimingIT::assertNotFarBehindIfLive);
            tile.camera().inject(fault);
            tile.awaitDown("stale", "running late");
            for (int round = 0; round < RECONNECTS; round++) {
                int plays = tile.camera().plays();
                tile.await(sight ->
                        assertThat(tile.camera().plays()).as("connections").isGreaterThan(plays));
                if (freshnessIsKnown) {
                    tile.await(sight -> sight.assertLive(COLOUR));
                } else if (round > 0) {
                    tile.hold(1, sight -> sight.assertState("stale"));
                }
            }

            tile.camera().inject(Fault.NONE);
            tile.awaitFresh(COLOUR);
            tile.awaitOutagesLogged((tile.outageLines().size() + 1) / 2);
            assertThat(tile.log()).noneMatch(line -> line.contains("timestamps run slow"));
        });
    }

    private void slowLinkWithSubStream(CameraSpec main) throws IOException {
        SimulatedCamera camera = stories.device(
                main.withSubStream(CameraSpec.counter("Sub", OTHER_COLOUR).withSize(128, 72)));
        List<String> keys = List.of(PATIENT, "sub_url: " + camera.subUrl());
        stories.add("inject_SLOW_LINK_withSubStream_movesToItAsDegraded", camera, camera.url(), keys, tile -> {
            tile.begin();
            camera.inject(Fault.SLOW_LINK);
            tile.await(sight -> {
                sight.assertLive(OTHER_COLOUR);
                sight.assertMark("degraded", true);
                assertThat(sight.text("stream")).isEqualTo("sub");
                assertThat(sight.tile().hasNote()).as("note").isTrue();
                assertThat(camera.viewers()).isZero();
            });
            tile.hold(SETTLED_SECONDS, sight -> sight.assertState("live"));
        });
    }

    private static void assertSettled(WatchedTile tile) {
        int plays = tile.camera().plays();
        tile.hold(SETTLED_SECONDS, sight -> {
            sight.assertLive(COLOUR);
            assertNotFarBehindIfLive(sight);
        });
        tile.awaitFresh(COLOUR);
        assertThat(tile.camera().plays()).as("connections").isEqualTo(plays);
    }

    private static void assertNotFarBehindIfLive(Sight sight) {
        if (!sight.hasBanner() && sight.counter() >= 0) {
            assertThat(sight.framesBehind()).as("frames behind with no banner").isLessThan(FAR_BEHIND_FRAMES);
        }
    }
}
