package dev.camwall.client.app.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.view.SavedView;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that outlasts a restart besides the rows. It is stored as JSON under these names, which every later release must read. */
record Settings(boolean chimeSwitched, List<StoredSnooze> snoozes, List<String> seenIds, List<StoredScreen> screens) {
    static final Settings NONE = new Settings(false, List.of(), List.of(), List.of());

    record StoredSnooze(String camera, Instant until, int priority, String source, String text) {}

    record StoredScreen(
            String start,
            @JsonSetter(nulls = Nulls.SET) @Nullable String layout,
            @JsonSetter(nulls = Nulls.SET) @Nullable String camera,
            List<StoredEdit> edits) {
        static StoredScreen of(SavedView screen) {
            return new StoredScreen(
                    screen.start(),
                    screen.layout(),
                    screen.camera(),
                    screen.edits().stream().map(StoredEdit::of).toList());
        }

        SavedView toView() {
            return new SavedView(
                    start,
                    layout,
                    camera,
                    edits.stream().map(StoredEdit::toEdit).toList());
        }
    }

    /** The file counts tiles from 1. */
    record StoredEdit(
            String layout,
            int tile,
            long everyMs,
            @JsonSetter(nulls = Nulls.SET) int fromTile,
            List<String> was,
            List<String> cameras,

            @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String grid) {
        static StoredEdit of(SavedView.Edit edit) {
            return new StoredEdit(
                    edit.layout(),
                    edit.slot() + 1,
                    edit.every().toMillis(),
                    edit.from() + 1,
                    edit.was(),
                    edit.cameras(),
                    edit.grid());
        }

        SavedView.Edit toEdit() {
            return new SavedView.Edit(layout, tile - 1, was, cameras, Duration.ofMillis(everyMs), fromTile - 1, grid);
        }
    }

    static Settings of(Alarms.Saved alarms, List<SavedView> screens) {
        return new Settings(
                alarms.chimeSwitched(),
                alarms.snoozes().stream()
                        .map(each -> new StoredSnooze(
                                each.camera(), each.until(), each.priority(), each.source(), each.text()))
                        .toList(),
                alarms.seenIds(),
                screens.stream().map(StoredScreen::of).toList());
    }

    Alarms.Saved alarms() {
        return new Alarms.Saved(
                snoozes.stream()
                        .map(each -> new Snoozes.Snooze(each.camera, each.until, each.priority, each.source, each.text))
                        .toList(),
                seenIds,
                chimeSwitched);
    }

    List<SavedView> views() {
        return screens.stream().map(StoredScreen::toView).toList();
    }
}
