package dev.camwall.client.ui.kit;

import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One button of the timeline or its dialogs.
 *
 * @param width at an ordinary scale
 * @param ground its colour at rest, or 0 for none
 * @param progress the share of it that is filled, as a progress bar
 */
public record Button(
        @Nullable Icon icon,
        String words,
        int width,
        String tip,
        int ground,
        int ink,
        double progress,
        Runnable onClick) {
    public static final int SIDE = 30;

    public static Button of(Icon icon, String tip, Runnable onClick) {
        return new Button(icon, "", SIDE, tip, 0, Theme.TEXT, 0, onClick);
    }

    public static Button of(String words, int width, String tip, Runnable onClick) {
        return new Button(null, words, width, tip, 0, Theme.TEXT, 0, onClick);
    }

    public Button with(Icon symbol) {
        return new Button(symbol, words, width, tip, ground, ink, progress, onClick);
    }

    public Button on(int otherGround, int otherInk) {
        return new Button(icon, words, width, tip, otherGround, otherInk, progress, onClick);
    }

    public Button filled(double share) {
        return new Button(icon, words, width, tip, ground, ink, share, onClick);
    }

    /** As the one of its group that is in force. */
    public Button lit(boolean on) {
        return on ? on(Theme.REPLAY, Theme.TEXT_ON_ALERT) : this;
    }

    public static int widthOf(List<Button> buttons, Look look) {
        return buttons.stream().mapToInt(button -> look.px(button.width)).sum();
    }
}
