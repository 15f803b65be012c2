package dev.camwall.renderer.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers the monitors from 1. A number stays with its monitor while others come and go. */
final class Seating {
    private final List<String> seats = new ArrayList<>();

    /** Takes the names of those present, from left to right. A new one takes the place of one that has gone. */
    void update(List<String> present) {
        for (String name : present) {
            if (!seats.contains(name)) {
                IntStream.range(0, seats.size())
                        .filter(seat -> !present.contains(seats.get(seat)))
                        .findFirst()
                        .ifPresentOrElse(seat -> seats.set(seat, name), () -> seats.add(name));
            }
        }
    }

    int numberOf(String name) {
        return seats.indexOf(name) + 1;
    }
}
