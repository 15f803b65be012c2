package dev.camwall.renderer.screen;

import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.map.PickOrder;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The picks that wait for a render thread. While there is none, they find nothing at once. Any thread. */
final class PickOrders {
    private final Queue<PickOrder> waiting = new ConcurrentLinkedQueue<>();
    private volatile boolean attended;

    void add(PickOrder order) {
        waiting.add(order);
        if (!attended) {
            dismiss();
        }
    }

    /** Each stays here until it is done, so that a thread that dies over it leaves it to {@link #close}. */
    List<PickOrder> unanswered() {
        if (waiting.isEmpty()) {
            return List.of();
        }
        waiting.removeIf(order -> order.result().isDone());
        return List.copyOf(waiting);
    }

    void open() {
        attended = true;
    }

    void close() {
        attended = false;
        dismiss();
    }

    private void dismiss() {
        for (PickOrder order = waiting.poll(); order != null; order = waiting.poll()) {
            order.result().complete(Pick.NOTHING);
        }
    }
}
