package dev.camwall.client.api.mqtt;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One filter to ask the broker for, in place of the wanted ones that it covers.
 *
 * <p>A broker may send a message once for each subscription that it matches (MQTT 5, 3.3.4), and copies cannot be told
 * from repeats. So the wall holds no two subscriptions that overlap.
 */
record Subscription(String filter, List<String> wanted) {
    /** No topic matches two of the results. So a filter is shared only if it overlaps no other. */
    static List<Subscription> covering(Collection<String> filters) {
        List<Subscription> apart = new ArrayList<>();
        filters.stream().distinct().forEach(filter -> add(new Subscription(filter, List.of(unshared(filter))), apart));
        return apart;
    }

    /** What a filter matches, without any {@code $share/NAME/}. The wanted ones are in this form. */
    static String unshared(String filter) {
        return filter.startsWith("$share/") ? filter.split("/", 3)[2] : filter;
    }

    private static Subscription alone(String filter) {
        return new Subscription(filter, List.of(filter));
    }

    private static void add(Subscription next, List<Subscription> apart) {
        Optional<Subscription> overlapping = apart.stream()
                .filter(other -> overlap(unshared(other.filter), unshared(next.filter)))
                .findFirst();
        if (overlapping.isEmpty()) {
            apart.add(next);
            return;
        }
        Subscription other = overlapping.get();
        apart.remove(other);
        // The wider filter may overlap one that neither of the two did.
        add(
                new Subscription(
                        narrowestOver(unshared(other.filter), unshared(next.filter)),
                        Stream.concat(other.wanted.stream(), next.wanted.stream())
                                .distinct()
                                .toList()),
                apart);
    }

    /** What to ask for if the broker refuses this one. They may overlap, as a message twice is better than never. */
    List<Subscription> narrower() {
        return wanted.contains(filter)
                ? covering(wanted.stream().filter(each -> !each.equals(filter)).toList())
                : wanted.stream().map(Subscription::alone).toList();
    }

    private static boolean overlap(String one, String other) {
        // A wildcard in the first level matches no topic that starts with $ (4.7.2).
        if (one.startsWith("$") != other.startsWith("$")) {
            return false;
        }
        String[] a = one.split("/", -1);
        String[] b = other.split("/", -1);
        for (int i = 0; i < Math.max(a.length, b.length); i++) {
            if (isRest(a, i) || isRest(b, i)) {
                return true;
            }
            if (i >= a.length || i >= b.length || !(a[i].equals(b[i]) || a[i].equals("+") || b[i].equals("+"))) {
                return false;
            }
        }
        return true;
    }

    /** Takes two that overlap. */
    private static String narrowestOver(String one, String other) {
        String[] a = one.split("/", -1);
        String[] b = other.split("/", -1);
        List<String> levels = new ArrayList<>();
        for (int i = 0; i < Math.max(a.length, b.length); i++) {
            if (isRest(a, i) || isRest(b, i)) {
                levels.add("#");
                break;
            }
            levels.add(a[i].equals(b[i]) ? a[i] : "+");
        }
        return String.join("/", levels);
    }

    private static boolean isRest(String[] levels, int at) {
        return at < levels.length && levels[at].equals("#");
    }
}
