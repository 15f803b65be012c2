package dev.camwall.embed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private volatile Outline expired;
    private final Listeners listeners = new Listeners(() -> Optional.ofNullable(expired));

    @Test
    void listener_ofAWallThatHasStoppedTelling_hearsThatItsCamerasAreNotLive() {
        Ear ear = new Ear();
        listeners.add(ear);
        listeners.tell(new Outline(Map.of("Door", Camera.State.LIVE), Map.of(), List.of(), Set.of(), Map.of()));

        expired = new Outline(Map.of("Door", Camera.State.STALE), Map.of(), List.of(), Set.of(), Map.of());

        ear.awaitLines("Door LIVE", "Door STALE");
        listeners.end(null);
    }

    private static Outline alarm(int number) {
        return new Outline(
                Map.of("Door", Camera.State.LIVE), Map.of("Door", "no. " + number), List.of(), Set.of(), Map.of());
    }

    @Test
    void listener_stuckThroughManyChanges_holdsUpNoOtherAndHearsTheLast() {
        Semaphore gate = new Semaphore(0);
        Ear stuck = new Ear() {
            @Override
            public void onCameraState(String camera, Camera.State state) {
                gate.acquireUninterruptibly();
            }
        };
        Ear other = new Ear();
        listeners.add(stuck);
        listeners.add(other);

        for (int number = 1; number <= 1000; number++) {
            listeners.tell(alarm(number));
        }
        listeners.end(null);

        other.awaitLines("Door alarm: no. 1000", "closed");
        gate.release();
        stuck.awaitLines("Door alarm: no. 1", "Door alarm: no. 1000", "closed");
        assertThat(stuck.heard()).hasSizeLessThanOrEqualTo(Listeners.MOST_WAITING + 2);
    }

    @Test
    void listener_throws_hearsTheNextChange() {
        Ear clumsy = new Ear() {
            @Override
            public void onCameraState(String camera, Camera.State state) {
                throw new IllegalStateException("on purpose");
            }
        };
        listeners.add(clumsy);

        listeners.tell(alarm(1));
        listeners.tell(Outline.NOTHING);
        listeners.end(null);

        clumsy.awaitLines("Door alarm: no. 1", "Door alarm ended", "Door removed", "closed");
    }

    @Test
    void listener_addedAfterAFailure_hearsTheLastStateAndTheFailure() {
        listeners.tell(alarm(1));
        listeners.tell(alarm(2));
        listeners.end(new CamwallException(CamwallException.Reason.UNAVAILABLE, "stuck", null));
        Ear late = new Ear();

        listeners.add(late);

        late.awaitLines("failed: UNAVAILABLE");
        assertThat(late.heard()).containsExactly("Door LIVE", "Door alarm: no. 2", "failed: UNAVAILABLE");
    }

    @Test
    void listener_removed_hearsNoMoreAndLosesItsThread() throws InterruptedException {
        Thread[] thread = new Thread[1];
        Ear leaving = new Ear() {
            @Override
            public void onCameraState(String camera, Camera.State state) {
                thread[0] = Thread.currentThread();
                listeners.remove(this);
                super.onCameraState(camera, state);
            }
        };
        listeners.add(leaving);

        listeners.tell(alarm(1));

        leaving.awaitLines("Door LIVE");
        thread[0].join(60_000);
        assertThat(thread[0].isAlive()).isFalse();
        assertThat(leaving.heard()).containsExactly("Door LIVE");
    }
}
