package dev.camwall.client.ui.popup;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.command.MapView;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShiftState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.navigate.MarkerDrag;
import dev.camwall.client.ui.navigate.ViewChoices;
import dev.camwall.client.ui.popup.Chooser.Item;
import dev.camwall.client.view.Pane;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens the menu, the lists and the help, and keeps the one that is open. */
public final class Popups {

    private final Actions out;
    private final Notices notices;
    private final TamperPictures tamperPictures;
    private final Consumer<TimeKey> timeline;
    private final Runnable handOver;
    private final SidePanel panel;
    private @Nullable Popup open;
    private Function<ScreenState, Object> subject = state -> "";
    private Object subjectAtOpening = "";

    public Popups(
            Actions out,
            SidePanel panel,
            TamperPictures tamperPictures,
            Consumer<TimeKey> timeline,
            Runnable handOver) {
        this.handOver = handOver;
        this.tamperPictures = tamperPictures;
        this.timeline = timeline;
        this.panel = panel;
        this.out = out;
        notices = out.notices();
    }

    @Nullable
    public Popup open() {
        return open;
    }

    /** Opens the side panel in place of any popup. */
    public void panel(Tab.Id tab, String filter) {
        close();
        panel.open(tab, filter);
    }

    public void close() {
        open = null;
    }

    /** Closes it, and lets it keep what was typed. */
    public void leave() {
        Popup left = open;
        close();
        if (left != null) {
            left.onLeft();
        }
    }

    /** Closes a popup whose rows would now mean something else than they say. Call before each use of it. */
    public void closeIfOutdated(ScreenState state) {
        if (open != null && !subject.apply(state).equals(subjectAtOpening)) {
            show(new OutdatedNotice(this::close, state.nowNanos()), any -> "");
        }
    }

    /** It stays open for as long as the subject stays equal. */
    public void show(Popup popup, Function<ScreenState, Object> about) {
        open = popup;
        subject = about;
        subjectAtOpening = about.apply(out.latest().get());
    }

    private static Object cameraNames(ScreenState state) {
        return state.cameras().stream().map(CameraStatus::name).toList();
    }

    /** What the tile holds, and the floors that a map in it could show. */
    private static Function<ScreenState, Object> contentOf(ShownTile tile) {
        return state -> List.of(
                state.view().layout(),
                tile.map() == null ? List.of() : state.positions().floors(),
                state.tiles().stream()
                        .filter(now -> now.slot() == tile.slot())
                        .map(now -> List.of(
                                Optional.ofNullable(now.camera()),
                                Optional.ofNullable(now.mapView()).map(MapView::floor)))
                        .toList());
    }

    public void help(ScreenState state) {
        show(new Help(state, this::close), any -> "");
    }

    public void picture(ScreenState state, ShownTile tile) {
        String camera = tile.camera();
        boolean onTheRight =
                tile.bounds().x() + tile.bounds().right() > state.screen().width() + 2;
        if (camera == null) {
            close();
        } else {
            show(
                    new PicturePanel(camera, onTheRight, out, this),
                    now -> now.pictures().knows(camera));
        }
    }

    public void cameras() {
        panel(Tab.Id.CAMERAS, "");
    }

    /** The search reads what the row shows, and so finds a camera by its group. */
    private static String withGroup(String camera, ScreenState state) {
        String group = state.groups().get(camera);
        return group == null ? camera : camera + "  ·  " + group;
    }

    private void find(String prompt, Stream<Item> items, Function<ScreenState, Object> about) {
        show(new Chooser(items.toList(), prompt), about);
    }

    /** With {@code keys}, the first ten show the digits that choose them. */
    private Stream<Item> numbered(List<String> names, boolean keys, Function<String, Command> command) {
        return IntStream.range(0, names.size()).mapToObj(i -> {
            String key = keys && i < 10 ? String.valueOf((i + 1) % 10) : "";
            return new Item(names.get(i), key, () -> choose(command.apply(names.get(i))));
        });
    }

    public void layouts() {
        panel(Tab.Id.LAYOUTS, "");
    }

    public void save(SaveSubject subject) {
        show(new SaveDialog(subject, out, this::close), any -> "");
    }

    public void floors(ScreenState state, ShownTile map) {
        find(state.words().get("wall.choose.floor"), itemsOf(ViewChoices.floors(map, state)).stream(), contentOf(map));
    }

    public void views(ScreenState state, ShownTile tile, int x, int y) {
        show(Menu.at(itemsOf(ViewChoices.views(tile, state.words())), x, y), contentOf(tile));
    }

    private List<Item> itemsOf(List<ViewChoices.Choice> choices) {
        return choices.stream()
                .map(choice -> new Item(choice.words(), choice.present() ? "✓" : "", () -> choose(choice.command())))
                .toList();
    }

    /** Of the cameras to put at this pixel of a map. Those that are on no floor yet come first. */
    public void place(ScreenState state, ShownTile map, int x, int y) {
        Consumer<String> place = camera -> {
            close();
            MarkerDrag.place(camera, map, x, y, state.positions())
                    .ifPresentOrElse(out, () -> notices.confirm(state.words().get("wall.point_at_floor")));
        };
        Stream<Item> items = state.cameras().stream()
                .map(CameraStatus::name)
                .map(name -> new Item(
                        withGroup(name, state), state.positions().floorOf(name).orElse(""), () -> place.accept(name)))
                .sorted(Comparator.comparing(item -> !item.note().isEmpty()));
        find(
                state.words().get("wall.choose.camera"),
                items,
                now -> List.of(cameraNames(now), contentOf(map).apply(now)));
    }

    /** The digits are the keys that call them while steering. */
    public void presets(ScreenState state, ShownTile tile) {
        Pane pane = tile.pane();
        String camera = pane.camera();
        if (camera == null || !state.canSteer(pane)) {
            // It is refused, with the reason.
            choose(new Command.Steer(tile.id(), true));
            return;
        }
        List<String> names = state.ptzOf(camera).presets();
        if (names.isEmpty()) {
            close();
            notices.confirm(state.words().get("wall.steer.no_presets", "camera", camera));
            return;
        }
        Stream<Item> items = numbered(names, tile.is(Pane.Trait.STEERED), name -> new Command.GoTo(camera, name));
        find(
                state.words().get("wall.choose.preset"),
                items,
                now -> now.ptzOf(camera).presets());
    }

    /** While there are missed alarms, it opens on those. */
    public void history(ScreenState state) {
        panel(Tab.Id.HISTORY, state.alarms().missed() > 0 ? "missed" : "");
    }

    public void tampering(Event row) {
        review(row.camera(), row.outcome() == Event.Outcome.OPEN, tamperPictures.of(row));
    }

    /** Of the selected camera if that has been tampered with, or else of the first that has, also on no screen. */
    public void tampering(ScreenState state) {
        List<String> cameras = state.tamperedCameras();
        Stream.concat(Stream.ofNullable(state.view().selectedCamera()).filter(cameras::contains), cameras.stream())
                .findFirst()
                .ifPresentOrElse(
                        this::tampering, () -> notices.confirm(state.words().get("alarms.tamper.none")));
    }

    public void tampering(String camera) {
        review(camera, true, tamperPictures.latestOf(camera));
    }

    /** Nobody is to accept another state than the one that they were shown, or to go on seeing what a new mask hides. */
    private void review(String camera, boolean ofPresent, CompletableFuture<Optional<TamperPictures.Pair>> pictures) {
        TamperReview review = new TamperReview(this, camera, ofPresent);
        review.await(pictures, tamperPictures.wallThread());
        show(
                review,
                now -> List.of(
                        ofPresent
                                ? now.status(camera)
                                        .map(status -> status.attention().tampered())
                                : "",
                        now.pictures().knows(camera)
                                ? now.pictures().treatment(camera).masks()
                                : ""));
    }

    boolean hasAnswered() {
        return out.answers().lastAnswered() != 0;
    }

    /** On the last alarm that was answered at this screen. */
    public void note() {
        close();
        out.ofLastAnswer()
                .ifPresent(id -> out.latest().get().alarms().rows().stream()
                        .filter(row -> row.id() == id)
                        .findFirst()
                        .ifPresentOrElse(this::note, () -> panel(Tab.Id.HISTORY, "alarms")));
    }

    public void note(Event alarm) {
        show(new NoteEditor(alarm, this), any -> "");
    }

    void answer(Shortcut how, Alarm alarm) {
        close();
        out.answer(how, alarm);
    }

    /** A guard who signs in is shown the notes that were left. */
    public void signIn() {
        Guard before = out.latest().get().shift().guard();
        Runnable closing = () -> {
            close();
            ShiftState shift = out.latest().get().shift();
            if (shift.guard() != null
                    && !shift.guard().equals(before)
                    && !shift.notes().isEmpty()) {
                handOver();
            }
        };
        show(new SignInDialog(out, closing), now -> now.shift().needsPassword());
    }

    public void handOver() {
        handOver.run();
    }

    /** For the tile, which is the selected one, if there is one. */
    public void menu(ScreenState state, Optional<ShownTile> tile, int x, int y) {
        show(
                Menu.at(new ContextMenu(this, state, x, y).items(tile), x, y),
                now -> Arrays.asList(
                        now.view().selectedCamera(),
                        now.view().layouts(),
                        cameraNames(now),
                        tile.map(spot -> contentOf(spot).apply(now))));
    }

    /** Of a row in a list. It closes when one of its own is chosen, or the cameras change. */
    public void menu(List<Item> items, int x, int y) {
        List<Item> closing = items.stream()
                .map(item -> new Item(item.words(), item.note(), () -> {
                    close();
                    item.onChosen().run();
                }))
                .toList();
        show(Menu.at(closing, x, y), Popups::cameraNames);
    }

    Item item(Shortcut shortcut, String words) {
        return new Item(words, shortcut.key(out.latest().get().words()), () -> {
            close();
            out.run(shortcut);
        });
    }

    Item item(TimeKey key, String words) {
        return new Item(words, key.key.name(), () -> {
            close();
            timeline.accept(key);
        });
    }

    void choose(Command command) {
        close();
        out.accept(command);
    }
}
