package dev.camwall.client.ui.cameras;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Drag;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cameras as a tree, with a search and a preview. Choosing one shows it over the tiles and changes no layout. Its
 * one filter is {@code down}. Wall thread.
 */
public final class CamerasTab implements Tab, ListView.Rows<CameraRow> {
    private static final int ROW = 36;
    private static final int FOOT = 44;
    /** A lower window keeps its room for the list. */
    private static final int ROOM_FOR_A_PREVIEW = 420;

    private final SidePanel panel;
    private final Popups popups;
    private final Consumer<ScreenState> openTimeline;
    private final Actions out;
    private final CameraTree tree = new CameraTree();
    private final SearchBar search = new SearchBar(tree, this::onSearch);
    private final PreviewChoice preview = new PreviewChoice();
    private final ListView<CameraRow> list;
    private final Arranging arranging;
    private final Pointer pointer;
    /** The camera under the pointer in this drawing. */
    private @Nullable String pointedAt;
    /** Where the pointer was at the last key. While it rests there, the keys choose the preview. */
    private List<Integer> pointerAtKey = List.of();

    private @Nullable String shownLarge;
    private @Nullable Object lastGroup;
    private long lastGroupNanos;

    public CamerasTab(
            Pointer pointer, SidePanel panel, Popups popups, Consumer<ScreenState> openTimeline, Actions out) {
        this.popups = popups;
        this.openTimeline = openTimeline;
        this.pointer = pointer;
        this.panel = panel;
        this.out = out;
        list = new ListView<>(pointer, ROW, CameraRow::key, this);
        arranging = new Arranging(pointer, out);
    }

    @Override
    public void open(String filter, ScreenState state) {
        search.reset(filter.equals("down") ? Condition.DOWN : null);
    }

    private void onSearch() {
        list.rewind();
        follow(out.latest().get());
        tree.likeliest().ifPresent(list::select);
    }

    private void follow(ScreenState state) {
        if (tree.follow(state)) {
            list.setItems(tree.rows());
        }
    }

    @Override
    public void close() {
        preview.clear();
    }

    /** Always: a name that was typed as shortcuts could acknowledge an alarm. */
    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public boolean on(Input input, ScreenState state) {
        follow(state);
        pointerAtKey = List.of(pointer.x, pointer.y);
        return search.on(input) || (input instanceof Input.Pressed key && press(key, state)) || list.on(input, state);
    }

    private boolean press(Input.Pressed key, ScreenState state) {
        CameraRow row = list.current().orElse(null);
        if (key.key() == Input.Key.ESCAPE && isShowingLarge(state)) {
            backToTiles(state);
        } else if ((key.key() == Input.Key.LEFT || key.key() == Input.Key.RIGHT) && !key.control()) {
            if (row instanceof CameraRow.OfGroup group) {
                tree.setExpanded(group.path(), key.key() == Input.Key.RIGHT);
            }
        } else if (key.key() == Input.Key.ENTER && row != null && key.shift() && !key.repeat()) {
            panel.close();
            arranging.put(row, true);
        } else if (key.key() == Input.Key.ENTER && row instanceof CameraRow.OfCamera && !key.repeat()) {
            panel.close();
            choose(row, state);
        } else {
            return false;
        }
        return true;
    }

    /** For an Escape that nothing open has taken. Returns whether it has put back what a search by keys replaced. */
    public boolean undoesFinding(ScreenState state) {
        return arranging.onEscape(state);
    }

    private boolean isShowingLarge(ScreenState state) {
        return shownLarge != null && shownLarge.equals(state.view().enlargedCamera());
    }

    private void backToTiles(ScreenState state) {
        Optional.ofNullable(state.view().enlargedCamera())
                .ifPresent(camera -> out.accept(new Command.Shrink(state.number(), camera)));
    }

    @Override
    public void choose(CameraRow row, ScreenState state) {
        if (row instanceof CameraRow.OfGroup group) {
            // Somebody who is used to a double click must not close it again with the second half.
            if (!group.key().equals(lastGroup) || state.nowNanos() - lastGroupNanos >= Pointer.DOUBLE_CLICK_NANOS) {
                tree.setExpanded(group.path(), !group.expanded());
            }
            lastGroup = group.key();
            lastGroupNanos = state.nowNanos();
        } else {
            showLarge(row.name(), state);
        }
    }

    private void showLarge(String camera, ScreenState state) {
        search.finish();
        shownLarge = camera;
        out.accept(Command.Show.camera(state.number(), camera));
    }

    @Override
    public Drag carry(CameraRow row) {
        search.finish();
        return arranging.carry(row);
    }

    @Override
    public Optional<Preview> preview(Rect area, Look look) {
        if (area.height() < look.px(ROOM_FOR_A_PREVIEW)) {
            return Optional.empty();
        }
        int height = Math.min(area.width() * 9 / 16, area.height() / 4);
        return Optional.of(
                new Preview(new Rect(area.x(), area.bottom() - height, area.width(), height), preview.shown()));
    }

    @Override
    public void draw(Rect area, ScreenState state, Canvas canvas) {
        follow(state);
        Look look = canvas.look;
        int top = search.draw(area, panel.hasKeyboard(), state, canvas);
        Optional<Preview> window = preview(area, look);
        int bottom = window.map(own -> own.area().y()).orElse(area.bottom()) - look.px(FOOT);
        pointedAt = null;
        list.draw(
                new Rect(area.x(), top, area.width(), bottom - top),
                state.words().get("panel.nothingFound"),
                state,
                canvas);
        drawFoot(new Rect(area.x(), bottom, area.width(), look.px(FOOT)).inset(0, look.px(4)), state, canvas);
        window.ifPresent(own -> drawPreview(own, state, canvas));
    }

    @Override
    public void draw(CameraRow row, Rect area, ScreenState state, Canvas canvas) {
        canvas.onMenu(area, () -> {
            list.select(row.key());
            popups.menu(menuOf(row, state), pointer.x, pointer.y);
        });
        CameraRowPainter painter = new CameraRowPainter(area, state, canvas);
        if (row instanceof CameraRow.OfGroup group) {
            painter.draw(group, () -> arranging.fill(group));
        } else if (row instanceof CameraRow.OfCamera camera) {
            painter.draw(camera);
            pointedAt = canvas.isPointedAt(area) ? camera.name() : pointedAt;
        }
    }

    private List<Item> menuOf(CameraRow row, ScreenState state) {
        Words words = state.words();
        if (row instanceof CameraRow.OfGroup group) {
            return List.of(new Item(words.get("panel.showGroup"), "", () -> arranging.fill(group)));
        }
        return List.of(
                new Item(words.get("desk.action.enlarge"), "", () -> showLarge(row.name(), state)),
                new Item(words.get("panel.putInTile"), "", () -> arranging.put(row, false)),
                new Item(words.get("desk.menu.look_back"), "", () -> {
                    showLarge(row.name(), state);
                    openTimeline.accept(out.latest().get());
                }));
    }

    /** The picture itself is a tile, which says as any other whether it is live. */
    private void drawPreview(Preview window, ScreenState state, Canvas canvas) {
        String camera = window.camera();
        if (camera == null || state.status(camera).isEmpty()) {
            canvas.add(new Shape.Box(window.area(), 0, Theme.EMPTY));
            Rect inside = window.area().inset(canvas.look.px(12), canvas.look.px(12));
            canvas.paragraph(inside, state.words().get("panel.previewHint"), canvas.look.small(), Theme.QUIET_TEXT);
        } else {
            canvas.onClick(window.area(), () -> showLarge(camera, state));
        }
        boolean byKeys = pointerAtKey.equals(List.of(pointer.x, pointer.y));
        preview.want(byKeys ? currentCamera().orElse(null) : pointedAt, state.nowNanos());
    }

    private Optional<String> currentCamera() {
        return list.current().filter(CameraRow.OfCamera.class::isInstance).map(CameraRow::name);
    }

    private void drawFoot(Rect area, ScreenState state, Canvas canvas) {
        Words words = state.words();
        if (isShowingLarge(state)) {
            Button back = Button.of(words.get("desk.menu.tiles"), () -> backToTiles(state));
            canvas.row(List.of(back.with(Icon.SHRINK)), area.x(), area);
        } else if (state.view().canUndoArranging()) {
            canvas.row(List.of(Button.of(words.get("panel.undo"), () -> arranging.undo(state))), area.x(), area);
        } else {
            canvas.paragraph(
                    area.inset(canvas.look.px(4), 0), words.get("panel.hint"), canvas.look.small(), Theme.QUIET_TEXT);
        }
    }
}
