package dev.camwall.client.ui;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.Pane;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The labels along the top of a tile: the alarm that the keys would answer, and its camera's snoozes. */
final class AlarmMarks {
    private static final int HEIGHT = 22;

    private AlarmMarks() {}

    /** With {@code typing}, the keys answer nothing. */
    static void draw(ScreenState state, boolean typing, Consumer<Command> out, Sketch sketch) {
        Optional<Alarm> meant = AlarmAnswers.meantByKey(state)
                .filter(alarm -> !typing && !alarm.equals(state.alarms().open().get(0)));
        Map<String, List<Snoozes.Snooze>> snoozes =
                state.alarms().snoozes().stream().collect(Collectors.groupingBy(Snoozes.Snooze::camera));
        Look look = state.look();
        for (ShownTile tile : state.tiles()) {
            String camera = tile.camera();
            if (camera == null
                    || !(snoozes.containsKey(camera) || (meant.isPresent() && tile.is(Pane.Trait.SELECTED)))) {
                continue;
            }
            Rect bounds = tile.bounds();
            int height = Math.min(look.px(HEIGHT), bounds.height() / 8);
            // The picture's own notes have the top edge.
            int top = Math.max(bounds.y() + Math.min(look.px(36), bounds.height() / 9), state.top());
            Rect area = new Rect(
                    bounds.x() + look.px(8),
                    state.clearOfBand(tile, top, height + look.px(2)) + look.px(2),
                    bounds.width() * 2 / 3,
                    height);
            if (meant.isPresent() && tile.is(Pane.Trait.SELECTED)) {
                sketch.add(look.pill(
                        area,
                        state.words()
                                .get(
                                        "alarms.mark.keys",
                                        "acknowledge",
                                        Shortcut.ACKNOWLEDGE.key,
                                        "snooze",
                                        Shortcut.SNOOZE.key,
                                        "text",
                                        state.words()
                                                .translate(Names.oneLine(
                                                        meant.get().text()))),
                        Shape.Align.LEFT,
                        Theme.TEXT,
                        Theme.ALARM));
            } else if (snoozes.containsKey(camera)) {
                String words = wordsFor(snoozes.get(camera), state) + "  ✕";
                sketch.add(look.pill(area, words, Shape.Align.LEFT, Theme.ALERT, Look.GLASS));
                Rect label = new Rect(
                        area.x(),
                        area.y(),
                        Math.min(area.width(), look.width(words, look.small()) + look.px(16)),
                        area.height());
                sketch.onClick(label, () -> out.accept(new Command.Snooze(camera, Duration.ZERO)));
            }
        }
    }

    private static String wordsFor(List<Snoozes.Snooze> all, ScreenState state) {
        Instant until = all.stream()
                .map(Snoozes.Snooze::until)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        long minutes = Duration.between(state.now().toInstant(), until).toMinutes() + 1;
        Words words = state.words();
        String text = all.get(0).text();
        if (all.size() > 1) {
            return words.get("alarms.mark.snoozed_kinds", "minutes", minutes, "count", all.size());
        }
        return text.isEmpty()
                ? words.get("alarms.mark.snoozed_lowest", "minutes", minutes)
                : words.get(
                        "alarms.mark.snoozed",
                        "minutes",
                        minutes,
                        "text",
                        Names.cut(words.translate(Names.oneLine(text)), 24));
    }
}
