package dev.camwall.client.ui.history;

import dev.camwall.client.alarm.Outages;
import dev.camwall.client.command.Command;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.SidePanel;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.popup.Popups;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.client.ui.timeline.Timeline;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.text.TextStyle;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** All that is known of the chosen row, and what can be done with it. Wall thread. */
record RowCard(PastSources sources, SidePanel panel, Popups popups, Timeline timeline, Actions out) {
    private record Paragraph(String words, TextStyle style, int ink, int mostLines) {
        int height(int width, Look look) {
            return Math.min(mostLines, look.lines(words, style, width).size()) * look.lineHeight(style);
        }
    }

    private static final int MARGIN = 8;
    private static final int BUTTON = 38;

    /** An outage of a whole recorder has one for each camera. The tab of clips lists them all. */
    private static final int MOST_CLIPS = 3;

    /** An export is offered with this much on either side of the row's moment. */
    private static final Duration AROUND = Duration.ofSeconds(30);

    /** At the foot of the area, of which it leaves a row at least. Returns where it begins. */
    int draw(Event row, List<Event> clips, Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        int margin = look.px(MARGIN);
        int width = area.width() - 2 * margin;
        List<Button> buttons = buttonsOf(row, clips, state);
        int ofButtons =
                new Canvas(look, state, null, new Sketch()).flow(buttons, new Rect(0, 0, width, 0), look.px(BUTTON));
        int height = 3 * margin + ofButtons;
        List<Paragraph> shown = new ArrayList<>();
        for (Paragraph each : paragraphsOf(row, state)) {
            if (!each.words.isEmpty()
                    && height + each.height(width, look) <= area.height() - look.px(RowPainter.HEIGHT) - margin) {
                shown.add(each);
                height += each.height(width, look);
            }
        }
        Rect card = new Rect(area.x(), area.bottom() - height, area.width(), height);
        canvas.add(new Shape.Box(card, look.px(6), Theme.PANEL));
        int y = card.y() + margin;
        for (Paragraph each : shown) {
            y = canvas.paragraph(
                    new Rect(card.x() + margin, y, width, each.height(width, look)), each.words, each.style, each.ink);
        }
        canvas.flow(buttons, new Rect(card.x() + margin, y + margin, width, ofButtons), look.px(BUTTON));
        return card.y() - margin;
    }

    /** The most important first, since a low screen has room for only some. */
    private static List<Paragraph> paragraphsOf(Event row, ScreenState state) {
        RowWords of = RowWords.of(state);
        Words words = state.words();
        TextStyle small = state.look().small();
        boolean answered = row.outcome() == Event.Outcome.ACKNOWLEDGED || row.outcome() == Event.Outcome.SNOOZED;
        String facts = row.kind() != Event.Kind.ALARM || row.outcome() == Event.Outcome.OPEN
                ? ""
                : answered
                        ? words.get(
                                "alarms.card.answered_after", "priority", row.priority(), "length", of.lengthOf(row))
                        : words.get("alarms.card.priority", "priority", row.priority());
        String began = state.dayAndTime(row.start());
        // A path has no spaces at which to break.
        String file = row.isSaved() ? Names.oneLine(row.file()) : "";
        int name = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1;
        return List.of(
                new Paragraph(of.title(row), state.look().bold(), Theme.TEXT, 4),
                new Paragraph(of.kind(row) + "  ·  " + began, small, Theme.QUIET_TEXT, 2),
                new Paragraph(of.status(row), small, Theme.QUIET_TEXT, 2),
                new Paragraph(of.note(row), small, Theme.TEXT, 6),
                new Paragraph(facts, small, Theme.QUIET_TEXT, 2),
                new Paragraph(file.substring(0, name), small, Theme.QUIET_TEXT, 2),
                new Paragraph(file.substring(name), small, Theme.QUIET_TEXT, 2));
    }

    private List<Button> buttonsOf(Event row, List<Event> clips, ScreenState state) {
        Words words = state.words();
        List<Button> buttons = new ArrayList<>();
        boolean alarm = row.kind() == Event.Kind.ALARM;
        if (alarm && row.outcome() == Event.Outcome.OPEN) {
            buttons.add(Button.of(
                    words.get("alarms.card.answer"), () -> popups.panel(Tab.Id.ALARMS, Long.toString(row.id()))));
        }
        if (row.kind() == Event.Kind.TAMPER) {
            buttons.add(Button.of(words.get("alarms.card.pictures"), () -> popups.tampering(row)));
        }
        if (row.kind() == Event.Kind.CLIP) {
            if (row.isSaved()) {
                buttons.add(Button.of(words.get("alarms.card.play_clip"), () -> play(row)));
            }
        } else if (hasVideo(row, state)) {
            buttons.add(Button.of(words.get("alarms.video"), () -> play(row)));
            buttons.add(Button.of(words.get("alarms.card.export"), () -> export(row)));
        } else if (!row.kind().isAct() && row.camera().isEmpty()) {
            buttons.add(Button.of(words.get("alarms.card.look_back"), () -> lookBack(row)));
        }
        if (alarm) {
            buttons.add(Button.of(words.get("alarms.card.note"), () -> popups.note(row)));
        }
        clips.stream()
                .limit(MOST_CLIPS)
                .forEach(clip -> buttons.add(Button.of(
                        clips.size() == 1
                                ? words.get("alarms.card.play_clip")
                                : words.get("alarms.card.clip_of", "camera", clip.camera()),
                        () -> play(clip))));
        return buttons;
    }

    private static boolean hasVideo(Event row, ScreenState state) {
        return state.status(row.camera()).isPresent();
    }

    /** What Enter does. */
    void open(Event row) {
        if (row.kind() == Event.Kind.TAMPER) {
            popups.tampering(row);
        } else if (!row.kind().isAct() && row.camera().isEmpty()) {
            lookBack(row);
        } else {
            play(row);
        }
    }

    private void play(Event row) {
        watch(new Command.PlayRow(out.latest().get().number(), row.id()));
    }

    private void lookBack(Event row) {
        watch(new Command.SetTime(out.latest().get().number(), row.start(), 1, List.of()));
    }

    /** Space and Esc are then for the video. */
    private void watch(Command command) {
        panel.releaseKeyboard();
        out.accept(command);
    }

    /** An outage raises its alarm when the video has long ended. */
    private void export(Event row) {
        play(row);
        CompletableFuture<List<Event>> outages = Outages.raised(row)
                ? sources.journal().find(Journal.Query.outageAt(row)).exceptionally(unread -> List.of())
                : CompletableFuture.completedFuture(List.of());
        var unused = outages.thenAcceptAsync(
                found -> {
                    Instant at = row.kind() == Event.Kind.SNAPSHOT
                            ? SavedClip.spanOf(row).start()
                            : found.stream().findFirst().orElse(row).start();
                    timeline.offerExport(row.camera(), new Span(at.minus(AROUND), at.plus(AROUND)));
                },
                sources.wallThread());
    }
}
