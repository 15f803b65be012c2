package dev.camwall.client.ui.kit;

import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One button.
 *
 * @param width the least, at an ordinary scale; longer words widen it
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

    /** As wide as its words, on a ground of its own. */
    public static Button of(String words, Runnable onClick) {
        return new Button(null, words, 0, "", Theme.UNLIT, Theme.TEXT, 0, onClick);
    }

    public Button tipped(String otherTip) {
        return new Button(icon, words, width, otherTip, ground, ink, progress, onClick);
    }

    /** In pixels. */
    public int widthIn(Look look) {
        int margin = look.px(width == 0 ? 12 : 3);
        int before = icon == null ? margin : look.px(SIDE);
        return words.isEmpty()
                ? look.px(width)
                : Math.max(look.px(width), before + look.width(words, look.small()) + margin);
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
        return buttons.stream().mapToInt(button -> button.widthIn(look)).sum();
    }
}
