package dev.camwall.client.ui.popup;

import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The present row of a list, and the first of those that fit on the screen. */
final class ListCursor {
    private static final int ROWS_FOR_A_NOTCH = 3;

    int current;
    int first;

    /** Moves to that row or the nearest, and scrolls it into sight. */
    void moveTo(int row, int count, int fitting) {
        current = Math.max(0, Math.min(count - 1, row));
        first = Math.max(Math.max(0, current - fitting + 1), Math.min(Math.min(first, current), count - fitting));
    }

    /** The wheel scrolls, and the pointer picks the row under it. {@code area} counts the rows in sight. */
    void follow(Input input, Pointer pointer, int count, int fitting, IntFunction<Rect> area) {
        if (input instanceof Input.Scrolled wheel) {
            first = Math.max(
                    0, Math.min(count - fitting, first - (int) Math.signum(wheel.notches()) * ROWS_FOR_A_NOTCH));
            current = Math.max(first, Math.min(first + fitting - 1, current));
        } else if (input instanceof Input.Moved) {
            IntStream.range(0, fitting)
                    .filter(row -> pointer.isOn(area.apply(row)))
                    .forEach(row -> current = first + row);
        }
    }
}
