package dev.camwall.client.ui.kit;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A list of rows of one height, of which only those in sight are drawn. It scrolls by the wheel, its bar, a drag and the
 * keys. A row is chosen when the button comes up where it went down, or by Enter. Wall thread.
 */
public final class ListView<T> {
    /** What the rows look like and do. */
    public interface Rows<T> {
        /** The list has drawn the row's ground. Buttons that are added here take their own clicks. */
        void draw(T item, Rect area, ScreenState state, Canvas canvas);

        void choose(T item, ScreenState state);

        /** Takes over when the row is dragged sideways. Null if it cannot be carried. */
        default @Nullable Drag carry(T item) {
            return null;
        }
    }

    /** The row under the pointer, and from when it takes a click. */
    private record Pointed(int index, Object key, long readyNanos) {}

    private static final int ROWS_FOR_A_NOTCH = 3;
    private static final int BAR = 18;
    private static final int SHORTEST_THUMB = 36;
    private static final int SLOP = 8;

    private final Pointer pointer;
    private final int rowHeight;
    private final Function<T, ?> key;
    private final Rows<T> rows;
    private List<T> items = List.of();
    private int current = -1;
    /** It keeps the fractions of a touchpad's notches. */
    private double first;

    private int fitting = 1;
    /** Whether the next drawing, which knows how many rows fit, scrolls to the current one. */
    private boolean revealing;

    private @Nullable Pointed pointed;

    /** The height is at an ordinary scale. The key tells an item again in a later list. */
    public ListView(Pointer pointer, int rowHeight, Function<T, ?> key, Rows<T> rows) {
        this.pointer = pointer;
        this.rowHeight = rowHeight;
        this.key = key;
        this.rows = rows;
    }

    /** The current row stays with its item, and so does the top one of a list that has been scrolled. */
    public void setItems(List<T> next) {
        Optional<T> was = current();
        Optional<T> top = at((int) first).filter(any -> first >= 1);
        int oldCurrent = current;
        items = next;
        current = was.map(item -> indexOf(key.apply(item), oldCurrent)).orElse(-1);
        int topNow = top.map(item -> indexOf(key.apply(item), (int) first)).orElse(-1);
        scrollTo(topNow < 0 ? first : topNow + first % 1);
    }

    public List<T> items() {
        return items;
    }

    private int indexOf(Object wanted, int likely) {
        if (at(likely).map(key).filter(wanted::equals).isPresent()) {
            return likely;
        }
        for (int index = 0; index < items.size(); index++) {
            if (wanted.equals(key.apply(items.get(index)))) {
                return index;
            }
        }
        return -1;
    }

    private Optional<T> at(int index) {
        return index >= 0 && index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
    }

    /** The row that was last clicked, or reached by the keys. */
    public Optional<T> current() {
        return at(current);
    }

    /** Makes the item with this key the current one, and brings it into sight. If there is none, no row is current. */
    public void select(Object itemKey) {
        current = indexOf(itemKey, current);
        revealing = current >= 0;
    }

    /** To the top, with no current row. */
    public void rewind() {
        current = -1;
        first = 0;
    }

    /** Whether the last row is in sight, for a list that loads more. */
    public boolean showsEnd() {
        return (int) first + fitting >= items.size();
    }

    private void scrollTo(double row) {
        first = Math.max(0, Math.min(items.size() - fitting, row));
    }

    /** Returns whether it was one of the list's keys. */
    public boolean on(Input input, ScreenState state) {
        if (!(input instanceof Input.Pressed pressed) || pressed.control()) {
            return false;
        }
        switch (pressed.key()) {
            case UP -> moveTo(current - 1);
            case DOWN -> moveTo(current < 0 ? (int) first : current + 1);
            case PAGE_UP -> moveTo(current - fitting);
            case PAGE_DOWN -> moveTo(current + fitting);
            case HOME -> moveTo(0);
            case ENTER -> current().filter(any -> !pressed.repeat()).ifPresent(item -> rows.choose(item, state));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void moveTo(int row) {
        current = Math.min(items.size() - 1, Math.max(0, row));
        revealing = true;
    }

    /** {@code ifEmpty} is written in place of no rows. */
    public void draw(Rect area, String ifEmpty, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        int height = look.px(rowHeight);
        fitting = Math.max(1, area.height() / height);
        scrollTo(revealing ? Math.max(current - fitting + 1, Math.min((int) first, current)) : first);
        revealing = false;
        canvas.onWheel(area, notches -> scrollTo(first - notches * ROWS_FOR_A_NOTCH));
        if (items.isEmpty()) {
            canvas.paragraph(area.inset(look.px(10), look.px(10)), ifEmpty, look.text(), Theme.QUIET_TEXT);
        }
        boolean scrolls = items.size() > fitting;
        int width = area.width() - (scrolls ? look.px(BAR) : 0);
        int top = (int) first;
        Pointed before = pointed;
        pointed = null;
        for (int index = top; index < Math.min(items.size(), top + fitting); index++) {
            T item = items.get(index);
            Rect row = new Rect(area.x(), area.y() + (index - top) * height, width, height);
            if (index == current) {
                canvas.add(new Shape.Box(row, look.px(5), Theme.HIGHLIGHT));
            }
            canvas.lightUp(row);
            canvas.onDrag(row, () -> new RowPress(item, area, height, state.nowNanos()));
            rows.draw(item, row, state, canvas);
            if (pointer.isOn(row) && !isSettled(index, before, state.nowNanos())) {
                canvas.onClick(row, () -> {});
            }
        }
        if (scrolls) {
            drawBar(new Rect(area.x() + width, area.y(), look.px(BAR), fitting * height), canvas);
        }
    }

    /** A row that has only just slid under the pointer is not the one that a click, or half a double click, was meant for. */
    private boolean isSettled(int index, @Nullable Pointed before, long nowNanos) {
        Object own = key.apply(items.get(index));
        long readyNanos = nowNanos;
        if (before != null && before.index == index) {
            readyNanos = before.key.equals(own) ? before.readyNanos : nowNanos + Pointer.DOUBLE_CLICK_NANOS;
        }
        pointed = new Pointed(index, own, readyNanos);
        return nowNanos - readyNanos >= 0;
    }

    private void drawBar(Rect track, Canvas canvas) {
        Look look = canvas.look;
        int length = Math.min(
                track.height() / 2, Math.max(look.px(SHORTEST_THUMB), track.height() * fitting / items.size()));
        double rowsForAPixel = (double) (items.size() - fitting) / Math.max(1, track.height() - length);
        Rect thumb = new Rect(track.x(), track.y() + (int) ((int) first / rowsForAPixel), track.width(), length);
        canvas.add(new Shape.Box(track.inset(look.px(6), 0), look.px(3), Theme.BACKGROUND));
        canvas.add(new Shape.Box(thumb.inset(look.px(6), 0), look.px(3), Theme.QUIET_TEXT));
        canvas.onDrag(track, () -> {
            int grip = pointer.isOn(thumb) ? pointer.y - thumb.y() : length / 2;
            Runnable follow = () -> scrollTo(Math.rint((pointer.y - grip - track.y()) * rowsForAPixel));
            if (!pointer.isOn(thumb)) {
                follow.run();
            }
            return state -> follow.run();
        });
    }

    /** A click until it moves. Then it scrolls, or carries the row once it goes sideways. */
    private final class RowPress implements Drag {
        private final T item;
        private final Rect list;
        private final int height;
        private final long pressedNanos;
        private final int fromX = pointer.x;
        private final int fromY = pointer.y;
        private final int fromFirst = (int) first;
        private boolean moved;
        private @Nullable Drag carried;

        RowPress(T item, Rect list, int height, long pressedNanos) {
            this.pressedNanos = pressedNanos;
            this.item = item;
            this.list = list;
            this.height = height;
        }

        @Override
        public void move(ScreenState state) {
            int across = Math.abs(pointer.x - fromX);
            int down = pointer.y - fromY;
            int slop = state.look().px(SLOP);
            moved |= Math.max(across, Math.abs(down)) > slop;
            if (carried == null
                    && ((across > 2 * slop && across > Math.abs(down)) || pointer.x > list.right() + 2 * slop)) {
                carried = rows.carry(item);
            }
            if (carried != null) {
                scrollTo(fromFirst);
                carried.move(state);
            } else if (moved) {
                scrollTo(fromFirst - Math.round((float) down / height));
            }
        }

        @Override
        public boolean isLongPress(ScreenState state) {
            return !moved && state.nowNanos() - pressedNanos >= Pointer.LONG_PRESS_NANOS;
        }

        @Override
        public void release(ScreenState state) {
            if (carried != null) {
                carried.release(state);
            } else if (!moved && indexOf(key.apply(item), current) >= 0) {
                // The item that was pressed, though the list may have changed under the pointer since.
                select(key.apply(item));
                current().ifPresent(same -> rows.choose(same, state));
            }
        }

        @Override
        public void draw(ScreenState state, Sketch sketch) {
            if (carried != null) {
                carried.draw(state, sketch);
            }
        }
    }
}
