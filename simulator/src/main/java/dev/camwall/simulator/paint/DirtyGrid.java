package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.Vec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which squares of a grid of samples were painted over, in this frame and in the one before. */
final class DirtyGrid {
    /** The right and bottom edges lie outside it. */
    record Region(int left, int top, int right, int bottom) {
        boolean isEmpty() {
            return left >= right || top >= bottom;
        }
    }

    private static final int SQUARE = 16;

    private final int width;
    private final int height;
    /** One more than the squares in a row, so that no run of them wraps. */
    private final int stride;

    private BitSet now = new BitSet();
    private BitSet before = new BitSet();

    DirtyGrid(int width, int height) {
        this.width = width;
        this.height = height;
        stride = (width + SQUARE - 1) / SQUARE + 1;
    }

    /** Marks and returns the samples of the grid whose centres lie within the bounds of some columns and rows. */
    Region touch(List<Vec> outline) {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (Vec point : outline) {
            left = Math.min(left, Math.max(0, (int) (point.x() + .5)));
            top = Math.min(top, Math.max(0, (int) (point.y() + .5)));
            right = Math.max(right, Math.min(width, (int) (point.x() + .5)));
            bottom = Math.max(bottom, Math.min(height, (int) (point.y() + .5)));
        }
        Region area = new Region(left, top, right, bottom);
        for (int row = top / SQUARE; !area.isEmpty() && row * SQUARE < bottom; row++) {
            now.set(row * stride + left / SQUARE, row * stride + (right - 1) / SQUARE + 1);
        }
        return area;
    }

    void touchAll() {
        touch(List.of(Vec.ZERO, new Vec(width, height, 0)));
    }

    void nextFrame() {
        before = now;
        now = new BitSet();
    }

    List<Region> painted() {
        return regions(now);
    }

    List<Region> changed() {
        before.or(now);
        return regions(before);
    }

    private List<Region> regions(BitSet squares) {
        List<Region> regions = new ArrayList<>();
        for (int start = squares.nextSetBit(0); start >= 0; ) {
            int end = squares.nextClearBit(start);
            int top = start / stride * SQUARE;
            int right = Math.min(width, end % stride * SQUARE);
            regions.add(new Region(start % stride * SQUARE, top, right, Math.min(height, top + SQUARE)));
            start = squares.nextSetBit(end);
        }
        return regions;
    }
}
