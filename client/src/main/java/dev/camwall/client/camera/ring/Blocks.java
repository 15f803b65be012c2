package dev.camwall.client.camera.ring;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Equal blocks of native memory, known by number. Being equal, they cannot fragment in months of use. */
final class Blocks {
    static final int BYTES = 16 << 10;
    private static final int IN_A_SLAB = 64;

    private final List<ByteBuffer> slabs = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private int inUse;
    private int lowestFree;

    int inUse() {
        return inUse;
    }

    int take() {
        int block = taken.nextClearBit(lowestFree);
        if (block / IN_A_SLAB == slabs.size()) {
            slabs.add(ByteBuffer.allocateDirect(IN_A_SLAB * BYTES));
        }
        taken.set(block);
        lowestFree = block + 1;
        inUse++;
        return block;
    }

    void giveBack(int block) {
        taken.clear(block);
        lowestFree = Math.min(lowestFree, block);
        inUse--;
    }

    /** Leaves the unused slabs past this many blocks to the collector. */
    void trimTo(long blocks) {
        while ((long) (slabs.size() - 1) * IN_A_SLAB >= Math.max(blocks, taken.length())) {
            slabs.remove(slabs.size() - 1);
        }
    }

    ByteBuffer slabOf(int block) {
        return slabs.get(block / IN_A_SLAB);
    }

    static int startOf(int block) {
        return block % IN_A_SLAB * BYTES;
    }
}
