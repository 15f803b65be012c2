package dev.camwall.config.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Finds which saved item each item of a list that was sent whole stands for, so that its hidden values stay its own. */
final class ItemPairs {
    private final List<Object> shown;
    private final List<Object> sent;
    private final int[] partners;
    private final List<Integer> free;

    private ItemPairs(List<Object> shown, List<Object> sent) {
        this.shown = shown;
        this.sent = sent;
        partners = new int[sent.size()];
        Arrays.fill(partners, -1);
        free = new ArrayList<>(IntStream.range(0, shown.size()).boxed().toList());
    }

    /** For each item that was sent, an index of those that were shown, or -1. */
    static int[] of(List<Object> shown, List<Object> sent) {
        ItemPairs pairs = new ItemPairs(shown, sent);
        pairs.pairBy("name", SettingsPatch.RENAMED_FROM);
        pairs.pairBy("name", "name");
        pairs.pair(Values::same);
        pairs.pairBy("camera", "camera");
        // Items that were changed in place. If some came or went too, nothing tells which is which.
        if (pairs.free.size()
                == Arrays.stream(pairs.partners).filter(at -> at < 0).count()) {
            pairs.pair((old, item) -> field(old, "name").isEmpty());
        }
        return pairs.partners;
    }

    private void pairBy(String shownKey, String sentKey) {
        pair((old, item) ->
                !field(item, sentKey).isEmpty() && field(old, shownKey).equals(field(item, sentKey)));
    }

    private static String field(Object item, String key) {
        return item instanceof Map<?, ?> keys ? Values.text(keys.get(key)) : "";
    }

    private void pair(BiPredicate<Object, Object> belong) {
        for (int i = 0; i < sent.size(); i++) {
            for (int at = 0; partners[i] < 0 && at < free.size(); at++) {
                if (belong.test(shown.get(free.get(at)), sent.get(i))) {
                    partners[i] = free.remove(at);
                }
            }
        }
    }
}
