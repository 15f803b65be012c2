package dev.camwall.client.api.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.api.http.Reply;
import dev.camwall.client.command.Refusal;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private final CountDownLatch gate = new CountDownLatch(1);

    private Reply waitAtGate() throws InterruptedException {
        gate.await();
        return Reply.json(List.of());
    }

    @Test
    void run_oneMoreThanMayWait_isRefusedAndTheOthersAreAnswered() {
        try (SlowRequests requests = new SlowRequests(Duration.ofMinutes(1))) {
            List<CompletableFuture<Reply>> taken = Stream.generate(() -> requests.run(this::waitAtGate))
                    .limit(SlowRequests.AT_ONCE + SlowRequests.MOST_WAITING)
                    .toList();
            assertThatThrownBy(() -> requests.run(this::waitAtGate)).hasMessageContaining("too many");
            gate.countDown();
            assertThat(taken).allMatch(reply -> reply.join().status().code() == 200);
        }
    }

    @Test
    void run_pastItsTime_saysSoAndFreesItsThread() throws InterruptedException {
        CountDownLatch ended = new CountDownLatch(1);
        try (SlowRequests requests = new SlowRequests(Duration.ofMillis(300))) {
            CompletableFuture<Reply> reply = requests.run(() -> {
                try {
                    return waitAtGate();
                } finally {
                    ended.countDown();
                }
            });
            assertThatThrownBy(reply::join).hasCauseInstanceOf(Refusal.class).hasMessageContaining("no result within");
            assertThat(ended.await(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    void remembered_tooManyOrTooOld_isForgotten() {
        AtomicLong nanos = new AtomicLong();
        Remembered<Integer> kept = new Remembered<>(nanos::get, "gone");
        for (int i = 0; i <= Remembered.MOST; i++) {
            kept.put("id" + i, i);
        }
        assertThatThrownBy(() -> kept.get("id0")).hasMessage("gone");
        assertThat(kept.get("id1")).isEqualTo(1);
        nanos.set(Remembered.LIFE.toNanos() + 1);
        assertThatThrownBy(() -> kept.get("id1")).hasMessage("gone");
    }

    @Test
    void routes_thatWaitForACamera_outlastThe50SecondsThatTheManualPromises() {
        try (Network network = new Network(1, NanoClock.SYSTEM);
                FindingRoutes routes = new FindingRoutes(() -> null, List::of, network, NanoClock.SYSTEM)) {
            assertThat(routes.all())
                    .filteredOn(route -> route.path().matches(".*/(try|search|devices)"))
                    .hasSize(4)
                    .allMatch(route -> route.patience().toSeconds() > 50);
        }
    }
}
