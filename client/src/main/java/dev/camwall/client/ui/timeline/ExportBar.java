package dev.camwall.client.ui.timeline;

import dev.camwall.client.command.Command;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.List;

/** How far the exports have come, with a button that cancels the one that is shown. */
final class ExportBar {
    private static final int WIDTH = 128;

    private ExportBar() {}

    static List<ExportProgress> running(ScreenState state) {
        return state.exports().stream()
                .filter(export -> !export.state().isOver())
                .toList();
    }

    /** Of the oldest. None while nothing is being exported. */
    static List<Button> buttons(ScreenState state, Actions out) {
        List<ExportProgress> running = running(state);
        if (running.isEmpty()) {
            return List.of();
        }
        ExportProgress first = running.get(0);
        String words = (first.state() == ExportProgress.State.WAITING
                        ? state.words().get("timeline.export.waits")
                        : state.words().get("timeline.export.progress", "percent", (int) (100 * first.done())))
                + (running.size() > 1 ? " +" + (running.size() - 1) : "");
        String tip = state.words()
                .list(List.of(
                        Names.cut(Names.oneLine(state.words().list(first.cameras())), 60),
                        state.words().duration(first.span().length())));
        return List.of(
                Button.of(words, WIDTH, tip, () -> {})
                        .on(Theme.BACKGROUND, Theme.TEXT)
                        .filled(first.done()),
                Button.of(
                                Icon.CLOSE,
                                state.words().get("timeline.export.cancel_running"),
                                () -> out.accept(new Command.CancelExport(first.id())))
                        .on(Theme.BACKGROUND, Theme.TEXT));
    }
}
