package dev.camwall.renderer.window;

import dev.camwall.renderer.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Gives each monitor a number from 1 and a name of its own. Both stay with it while others come and go. */
final class MonitorNumbers {
    /**
     * A monitor as the system describes it. Twins may differ in nothing but handle and place.
     *
     * @param handle its own only until it is unplugged
     * @param port the system's name for where it is plugged in, or nothing
     */
    record Found(long handle, String name, String port, Rect area) {}

    record Label(int number, String name) {}

    private record Slot(Found monitor, String name, boolean plugged) {}

    /** How a new monitor is matched with one that has gone, from the surest sign to none. */
    private static final List<BiPredicate<Found, Found>> SIGNS = List.of(
            (gone, come) -> !come.port.isEmpty() && come.port.equals(gone.port),
            (gone, come) -> come.name.equals(gone.name) && come.area.equals(gone.area),
            (gone, come) -> come.name.equals(gone.name),
            (gone, come) -> true);

    private final List<Slot> slots = new ArrayList<>();

    /** At once, since the next monitor may get the same handle. */
    void unplug(long handle) {
        slots.replaceAll(slot -> slot.monitor.handle == handle ? new Slot(slot.monitor, slot.name, false) : slot);
    }

    /** Takes those that are present, from left to right. A new one takes the place of one that has gone. */
    void update(List<Found> present) {
        List<Found> unknown = new ArrayList<>(present);
        unknown.removeIf(each -> labelOf(each.handle).isPresent());
        for (BiPredicate<Found, Found> sign : SIGNS) {
            for (Found come : List.copyOf(unknown)) {
                IntStream.range(0, slots.size())
                        .filter(index -> !slots.get(index).plugged && sign.test(slots.get(index).monitor, come))
                        .findFirst()
                        .ifPresent(index -> {
                            Slot gone = slots.get(index);
                            String name = gone.monitor.name.equals(come.name) ? gone.name : unusedName(come.name);
                            slots.set(index, new Slot(come, name, true));
                            unknown.remove(come);
                        });
            }
        }
        unknown.forEach(come -> slots.add(new Slot(come, unusedName(come.name), true)));
    }

    /** Twins get a counter. */
    private String unusedName(String name) {
        return IntStream.iterate(1, count -> count + 1)
                .mapToObj(count -> count == 1 ? name : name + " (" + count + ")")
                .filter(free -> slots.stream().noneMatch(slot -> slot.name.equals(free)))
                .findFirst()
                .orElseThrow();
    }

    Optional<Label> labelOf(long handle) {
        return IntStream.range(0, slots.size())
                .filter(index -> slots.get(index).plugged && slots.get(index).monitor.handle == handle)
                .mapToObj(index -> new Label(index + 1, slots.get(index).name))
                .findFirst();
    }
}
