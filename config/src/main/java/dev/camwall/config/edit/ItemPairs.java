package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.yaml.Names;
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
        pairs.pairBy("name");
        pairs.pair((was, is) -> Trees.same(shown.get(was), sent.get(is)));
        pairs.pairBy("camera");
        // Items that were changed in place. If some came or went too, nothing tells which is which.
        if (pairs.free.size()
                == Arrays.stream(pairs.partners).filter(at -> at < 0).count()) {
            pairs.pair((was, is) -> field(shown.get(was), "name").isEmpty());
        }
        return pairs.partners;
    }

    private void pairBy(String key) {
        List<String> old = shown.stream().map(item -> field(item, key)).toList();
        List<String> now = sent.stream().map(item -> field(item, key)).toList();
        pair((was, is) -> !now.get(is).isEmpty() && old.get(was).equals(now.get(is)));
    }

    private static String field(Object item, String key) {
        return item instanceof Map<?, ?> keys ? Names.tidy(Values.text(keys.get(key))) : "";
    }

    /** The test takes an index of the shown items and one of those sent. */
    private void pair(BiPredicate<Integer, Integer> belong) {
        for (int i = 0; i < sent.size(); i++) {
            for (int at = 0; partners[i] < 0 && at < free.size(); at++) {
                if (belong.test(free.get(at), i)) {
                    partners[i] = free.remove(at);
                }
            }
        }
    }
}
