package dev.camwall.renderer.text;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The characters that a font has. It keeps only their ranges, as a system may have thousands of fonts. */
final class CodePoints {
    /** In turns the first of a range, and the first after it. */
    private final int[] edges;

    CodePoints(BitSet all) {
        IntStream.Builder found = IntStream.builder();
        for (int first = all.nextSetBit(0); first >= 0; first = all.nextSetBit(all.nextClearBit(first))) {
            found.add(first).add(all.nextClearBit(first));
        }
        edges = found.build().toArray();
    }

    boolean contains(int codePoint) {
        int at = Arrays.binarySearch(edges, codePoint);
        int edgesUpToIt = at >= 0 ? at + 1 : -at - 1;
        return edgesUpToIt % 2 == 1;
    }
}
