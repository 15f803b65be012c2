package dev.camwall.embed;

import java.util.concurrent.locks.LockSupport;

/** A host whose main thread serves a window with one colour in it, and which goes on after the window has closed. */
final class WindowHost {
    static final int COLOUR = 0x2060C0;

    private WindowHost() {}

    public static void main(String[] arguments) {
        for (int round = 1; round <= 2; round++) {
            Camwall.builder().window().size(480, 270).run(wall -> {
                FrameSource card = wall.addSource("Card", "stale_after: 60s");
                while (Frames.push(card, COLOUR)) {
                    LockSupport.parkNanos(100_000_000);
                }
            });
            System.out.println("closed " + round);
        }
    }
}
