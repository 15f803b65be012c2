package dev.camwall.client.ui.timeline;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.TimeKey;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The timeline's buttons. In a narrow window those that also have a key give way. */
record ButtonBar(Timeline timeline, Transport transport, Track track, Actions out, ScreenState state) {
    private static final int GAP = 10;
    private static final Duration SKIP = Duration.ofSeconds(5);

    /** How much of it there is room for. */
    private enum Room {
        AMPLE,
        FAIR,
        TIGHT,
        LEAST
    }

    void draw(TimelineLayout layout, Canvas canvas) {
        Look look = layout.look();
        Rect row = layout.buttonsIn(state);
        Room room = Arrays.stream(Room.values())
                .filter(each -> groups(each).stream()
                                .mapToInt(group -> Button.widthOf(group, look) + look.px(GAP))
                                .sum()
                        <= row.width())
                .findFirst()
                .orElse(Room.LEAST);
        List<List<Button>> groups = groups(room);
        int spare = row.width()
                - groups.stream().mapToInt(group -> Button.widthOf(group, look)).sum();
        int x = canvas.row(groups.get(0), row.x(), row);
        int between = Math.max(0, Math.min(look.px(GAP), spare / 3));
        int margin = Math.max(0, (spare - between) / 2);
        x = canvas.row(groups.get(1), x + margin, row);
        x = canvas.row(groups.get(2), x + between, row);
        canvas.row(groups.get(3), x + margin, row);
        if (layout.hasLabels()) {
            Rect beside = layout.beside(layout.ruler());
            canvas.row(ofView(), beside.x() - look.px(4), beside);
            Rect label = layout.beside(layout.band(Bands.OF_ACTIVITY)).inset(0, -look.px(2));
            canvas.row(ofActivity(), label.right() - Button.widthOf(ofActivity(), look), label);
        }
    }

    private List<List<Button>> groups(Room room) {
        return List.of(ofTime(room), ofPlaying(room), ofSpeed(room), ofRest(room));
    }

    private List<Button> ofTime(Room room) {
        Position position = Position.of(state);
        ZonedDateTime at = position.at().atZone(state.now().getZone());
        String words = room == Room.LEAST ? "" : state.words().dayAndTime(at, state.now());
        // A width that followed the words would move every button when the day changes.
        int width =
                room == Room.LEAST ? Button.SIDE : at.getYear() != state.now().getYear() ? 224 : 186;
        return List.of(key(TimeKey.GO_TO, Icon.CALENDAR, words, width).on(Theme.BACKGROUND, Theme.TEXT));
    }

    private List<Button> ofPlaying(Room room) {
        Position position = Position.of(state);
        boolean back = position.speed() < 0;
        boolean on = position.speed() > 0;
        List<Button> buttons = new ArrayList<>(List.of(
                Button.of(Icon.STEP_BACK, tipOf(Shortcut.STEP_BACK), () -> transport.step(true)),
                key(TimeKey.BACKWARDS, back ? Icon.PAUSE : Icon.PLAY_BACK, "", 36)
                        .lit(back),
                Button.of("", 36, tipOf(Shortcut.PAUSE), () -> transport.play(1))
                        .with(on ? Icon.PAUSE : Icon.PLAY)
                        .lit(on && position.past()),
                Button.of(Icon.STEP_ON, tipOf(Shortcut.STEP_ON), () -> transport.step(false))));
        if (room == Room.AMPLE) {
            buttons.add(
                    0,
                    Button.of(
                            state.words().get("timeline.skip_back"),
                            40,
                            tipOf(Shortcut.SKIP_BACK),
                            () -> transport.skip(SKIP.negated())));
            buttons.add(Button.of(
                    state.words().get("timeline.skip_on"), 40, tipOf(Shortcut.SKIP_ON), () -> transport.skip(SKIP)));
        }
        if (room != Room.LEAST) {
            buttons.add(0, key(TimeKey.PREVIOUS, Icon.PREVIOUS_ALARM, "", Button.SIDE));
            buttons.add(key(TimeKey.NEXT, Icon.NEXT_ALARM, "", Button.SIDE));
        }
        return buttons;
    }

    private List<Button> ofSpeed(Room room) {
        String tip = state.words()
                .keyed(state.words().get("timeline.speed"), TimeKey.SLOWER.key + ", " + TimeKey.FASTER.key);
        if (room.compareTo(Room.FAIR) > 0) {
            return List.of(
                    Button.of(speedWords(transport.rate(), state.words()) + " ▾", 52, tip, timeline::chooseSpeed));
        }
        return Transport.SPEEDS.stream()
                .map(speed -> Button.of(speedWords(speed, state.words()), 32, tip, () -> transport.setRate(speed))
                        .on(
                                speed == transport.rate() ? Theme.UNLIT : 0,
                                speed == transport.rate() ? Theme.TEXT : Theme.QUIET_TEXT))
                .toList();
    }

    static String speedWords(double rate, Words words) {
        return (rate == 0.25
                        ? "¼"
                        : rate == 0.5
                                ? "½"
                                : rate == Math.rint(rate) ? String.valueOf((int) rate) : words.number(rate, 1))
                + "×";
    }

    private List<Button> ofRest(Room room) {
        boolean worded = room.compareTo(Room.FAIR) <= 0;
        boolean past = Position.of(state).past();
        int all = Position.camerasOf(state).size();
        int chosen = past ? Position.pastCamerasOf(state).size() : all;
        List<Button> buttons = new ArrayList<>();
        List<Button> exporting = ExportBar.buttons(state, out);
        if (room != Room.LEAST) {
            String words = !worded
                    ? ""
                    : chosen == all
                            ? state.words().get("timeline.tiles.all")
                            : state.words().get("timeline.tiles.some", "chosen", chosen, "all", all);
            buttons.add(Button.of(
                            words,
                            worded ? 92 : Button.SIDE,
                            state.words().get("timeline.tiles.choose"),
                            timeline::chooseTiles)
                    .with(Icon.TILES));
        }
        if (!exporting.isEmpty()) {
            buttons.addAll(exporting);
        } else if (room != Room.LEAST) {
            buttons.add(key(
                    TimeKey.EXPORT,
                    Icon.SAVE,
                    worded ? state.words().get("timeline.export") : "",
                    worded ? 80 : Button.SIDE));
            buttons.add(key(
                    TimeKey.EVIDENCE,
                    Icon.FOLDER,
                    worded ? state.words().get("timeline.saved") : "",
                    worded ? 78 : Button.SIDE));
        }
        buttons.add(
                past
                        ? Button.of(
                                        state.words().get(worded ? "timeline.back_to_live" : "timeline.live"),
                                        worded ? 98 : 50,
                                        tipOf(Shortcut.BACK),
                                        timeline::leave)
                                .on(Theme.TEXT, Theme.TEXT_ON_ALERT)
                        : Button.of(
                                        worded ? state.words().get("timeline.close") : "",
                                        worded ? 98 : 50,
                                        state.words().get("timeline.close_tip"),
                                        timeline::leave)
                                .with(Icon.CLOSE));
        return buttons;
    }

    /** Beside the ruler. */
    private List<Button> ofView() {
        return List.of(
                narrow(Icon.LEFT, state.words().get("timeline.earlier"), () -> track.pan(-0.5, state)),
                narrow(Icon.MINUS, state.words().get("timeline.zoom_out"), () -> track.zoom(0.5, state)),
                Button.of(
                                lengthWords(track.scale().length()),
                                60,
                                state.words().get("timeline.show_playhead"),
                                () -> track.show(
                                        Position.of(state).at(), track.scale().length(), state))
                        .on(0, Theme.QUIET_TEXT),
                narrow(Icon.CENTRE, state.words().get("timeline.zoom_in"), () -> track.zoom(2, state)),
                narrow(Icon.RIGHT, state.words().get("timeline.later"), () -> track.pan(0.5, state)));
    }

    /** Beside its band. */
    private List<Button> ofActivity() {
        return List.of(
                narrow(
                        Icon.LEFT,
                        TimeKey.PREVIOUS_ACTIVITY.tip(state.words()),
                        () -> timeline.run(TimeKey.PREVIOUS_ACTIVITY)),
                narrow(
                        Icon.RIGHT,
                        TimeKey.NEXT_ACTIVITY.tip(state.words()),
                        () -> timeline.run(TimeKey.NEXT_ACTIVITY)));
    }

    private String lengthWords(Duration length) {
        double seconds = length.toMillis() / 1000.0;
        if (seconds < 100) {
            return state.words().get("timeline.length.seconds", "count", Math.round(seconds));
        }
        if (seconds < 6000) {
            return state.words().get("timeline.length.minutes", "count", Math.round(seconds / 60));
        }
        return seconds < 48 * 3600
                ? state.words().get("timeline.length.hours", "count", Math.round(seconds / 3600))
                : state.words().get("timeline.length.days", "count", Math.round(seconds / 86_400));
    }

    private static Button narrow(Icon icon, String tip, Runnable onClick) {
        return Button.of("", 25, tip, onClick).with(icon).on(0, Theme.QUIET_TEXT);
    }

    private Button key(TimeKey key, Icon icon, String words, int width) {
        return Button.of(words, width, key.tip(state.words()), () -> timeline.run(key))
                .with(icon);
    }

    private String tipOf(Shortcut shortcut) {
        return shortcut.tip(state.words());
    }
}
