package dev.camwall.client.wall;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Where a thread is, for the log. */
public final class Stacks {
    private Stacks() {}

    public static String of(Thread thread) {
        return thread.getName() + " is " + thread.getState()
                + Arrays.stream(thread.getStackTrace())
                        .map(frame -> "\n\tat " + frame)
                        .collect(Collectors.joining());
    }
}
