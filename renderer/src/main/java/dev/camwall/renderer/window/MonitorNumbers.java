package dev.camwall.renderer.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers the monitors from 1. A number stays with its monitor while others come and go. */
final class MonitorNumbers {
    private final List<String> byNumber = new ArrayList<>();

    /** Takes the names of those present, from left to right. A new one takes the place of one that has gone. */
    void update(List<String> present) {
        for (String name : present) {
            if (!byNumber.contains(name)) {
                IntStream.range(0, byNumber.size())
                        .filter(index -> !present.contains(byNumber.get(index)))
                        .findFirst()
                        .ifPresentOrElse(index -> byNumber.set(index, name), () -> byNumber.add(name));
            }
        }
    }

    int numberOf(String name) {
        return byNumber.indexOf(name) + 1;
    }
}
