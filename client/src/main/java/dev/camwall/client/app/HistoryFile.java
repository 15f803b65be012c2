package dev.camwall.client.app;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.journal.Event;
import dev.camwall.client.view.SavedView;
import dev.camwall.client.wall.SavedState;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file's format. Every later release must read what this one writes.
 *
 * @param gaps apart from the other events, as the first release would take a kind that it does not know for damage
 */
record HistoryFile(
        @JsonSetter(nulls = Nulls.SET) int version,
        boolean chimeSwitched,
        List<Event> history,

        @JsonInclude(Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Event> gaps,

        List<Alarm> alarms,
        List<Alarms.Snooze> snoozes,
        List<String> seenIds,
        List<SavedScreen> screens) {
    static final int VERSION = 1;

    record SavedScreen(
            String start,
            @JsonSetter(nulls = Nulls.SET) @Nullable String layout,
            @JsonSetter(nulls = Nulls.SET) @Nullable String camera,
            List<SavedEdit> edits) {
        static SavedScreen of(SavedView screen) {
            return new SavedScreen(
                    screen.start(),
                    screen.layout(),
                    screen.camera(),
                    screen.edits().stream().map(SavedEdit::of).toList());
        }

        SavedView toMemory() {
            return new SavedView(
                    start, layout, camera, edits.stream().map(SavedEdit::toEdit).toList());
        }
    }

    /** The file counts tiles from 1. */
    record SavedEdit(
            String layout,
            int tile,
            long everyMs,

            @JsonInclude(Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.SET)
            int fromTile,

            List<String> was,
            List<String> cameras) {
        static SavedEdit of(SavedView.Edit edit) {
            return new SavedEdit(
                    edit.layout(),
                    edit.slot() + 1,
                    edit.every().toMillis(),
                    edit.from() + 1,
                    edit.was(),
                    edit.cameras());
        }

        SavedView.Edit toEdit() {
            return new SavedView.Edit(layout, tile - 1, was, cameras, Duration.ofMillis(everyMs), fromTile - 1);
        }
    }

    static HistoryFile of(SavedState stored) {
        Alarms.State alarms = stored.alarms();
        return new HistoryFile(
                VERSION,
                alarms.chimeSwitched(),
                stored.history().stream()
                        .filter(event -> event.kind() != Event.Kind.GAP)
                        .toList(),
                stored.history().stream()
                        .filter(event -> event.kind() == Event.Kind.GAP)
                        .toList(),
                alarms.open(),
                alarms.snoozes(),
                alarms.seenIds(),
                stored.screens().stream().map(SavedScreen::of).toList());
    }

    SavedState toStored() {
        return new SavedState(
                Stream.concat(history.stream(), gaps.stream()).toList(),
                new Alarms.State(alarms, snoozes, seenIds, chimeSwitched),
                screens.stream().map(SavedScreen::toMemory).toList());
    }
}
