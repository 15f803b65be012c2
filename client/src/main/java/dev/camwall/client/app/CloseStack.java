package dev.camwall.client.app;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Closes things in the reverse of the order in which they were opened. */
final class CloseStack implements AutoCloseable {
    private record Part(Object subject, AutoCloseable closing) {}

    private static final Logger LOG = LoggerFactory.getLogger(CloseStack.class);

    private final Deque<Part> open = new ArrayDeque<>();

    <T extends AutoCloseable> T add(T part) {
        open.push(new Part(part, part));
        return part;
    }

    <T> T add(T part, Consumer<T> closing) {
        open.push(new Part(part, () -> closing.accept(part)));
        return part;
    }

    @Override
    public void close() {
        while (!open.isEmpty()) {
            Part part = open.pop();
            try {
                part.closing.close();
            } catch (Exception failed) {
                LOG.warn("Closing the {} failed", part.subject.getClass().getSimpleName(), failed);
            }
        }
    }
}
