package dev.camwall.client.soak;

import java.io.IOException;
import java.util.function.Predicate;

/** Something that a person does during the storm. It checks its result, and leaves the wall as it found it. */
interface Task {
    /** What the wall says now. */
    interface Reading<T> {
        T take() throws IOException, InterruptedException;
    }

    /** Throws if the result is wrong. */
    void run() throws IOException, InterruptedException;

    static void expect(boolean holds, String expected, Object seen) throws IOException {
        if (!holds) {
            throw new IOException("expected " + expected + ", but saw " + seen);
        }
    }

    /** Returns the first reading that is right, within a minute. */
    static <T> T await(String expected, Reading<T> reading, Predicate<T> isRight)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        T seen = reading.take();
        while (!isRight.test(seen)) {
            expect(System.nanoTime() - start < 60_000_000_000L, expected, seen);
            Thread.sleep(250);
            seen = reading.take();
        }
        return seen;
    }
}
