package dev.camwall.client.remote;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A wall, to the adapters that steer it. Any thread; nothing blocks. */
public interface Remote {
    /** {@code files} are the names of those that were saved. */
    record Done(String result, List<String> files) {
        public static Done as(String result) {
            return new Done(result, List.of());
        }
    }

    Situation situation();

    /** When the future completes, the situation shows the change. It may fail with a {@link Refusal}. */
    CompletableFuture<Done> perform(Order order);
}
