package dev.camwall.client.ui.alarms;

import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Button;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import java.time.Duration;

/** The snoozes in a list, each with a button that ends it. */
record SnoozeRows(Actions out) implements ListView.Rows<Snoozes.Snooze> {
    @Override
    public void draw(Snoozes.Snooze snooze, Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        Words words = state.words();
        Button end = Button.of(words.get("alarms.snooze.end"), () -> end(snooze));
        int width = end.widthIn(look);
        Rect text = new Rect(
                area.x() + look.px(10), area.y() + look.px(3), area.width() - width - look.px(18), look.px(20));
        canvas.write(text, snooze.camera(), look.bold(), Theme.TEXT);
        canvas.write(
                new Rect(text.x(), text.y() + look.px(19), text.width(), text.height()),
                snooze.text().isEmpty()
                        ? words.get("alarms.snooze.lowest")
                        : words.translate(Names.oneLine(snooze.text())),
                look.small(),
                Theme.TEXT);
        canvas.write(
                new Rect(text.x(), text.y() + look.px(38), text.width(), text.height()),
                words.get("alarms.snooze.until", "time", state.when(snooze.until())),
                look.small(),
                Theme.ALERT);
        canvas.button(
                end, new Rect(area.right() - width - look.px(4), area.y(), width, area.height()).inset(0, look.px(12)));
    }

    void end(Snoozes.Snooze snooze) {
        out.accept(new Command.Snooze(snooze.camera(), Duration.ZERO, snooze.text(), snooze.priority()));
    }

    /** Only its button and Enter end a snooze. */
    @Override
    public void choose(Snoozes.Snooze snooze, ScreenState state) {}
}
