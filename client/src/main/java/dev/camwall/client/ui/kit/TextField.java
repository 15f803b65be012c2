package dev.camwall.client.ui.kit;

import dev.camwall.config.yaml.Names;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** One line to type into, at its end. */
public final class TextField {
    private final int mostCharacters;
    private final boolean secret;
    private String text = "";
    private String unfinished = "";
    private boolean offered;

    public TextField(int mostCharacters) {
        this(mostCharacters, false);
    }

    private TextField(int mostCharacters, boolean secret) {
        this.mostCharacters = mostCharacters;
        this.secret = secret;
    }

    /** It shows a dot for each character. */
    public static TextField hidden(int mostCharacters) {
        return new TextField(mostCharacters, true);
    }

    public String text() {
        return text;
    }

    public void set(String words) {
        text = words;
        unfinished = "";
        offered = false;
    }

    /** Typing replaces it, and Backspace begins to edit it. */
    public void offer(String words) {
        text = words;
        offered = true;
    }

    /** Returns whether the input has changed the text. */
    public boolean on(Input input) {
        String before = text;
        int length = text.codePointCount(0, text.length());
        if (input instanceof Input.Text typed && (offered || length < mostCharacters)) {
            text = (offered ? "" : text) + Character.toString(typed.codePoint());
        } else if (input instanceof Input.Composing composing) {
            unfinished = composing.word();
        } else if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.BACKSPACE) {
            text = Names.cut(text, Math.max(0, length - 1));
        } else if (input instanceof Input.Pressed pressed && pressed.key() == Input.Key.DELETE && offered) {
            text = "";
        }
        offered &= text.equals(before);
        return !text.equals(before);
    }

    /** With the focus, in as many lines as the area has: the last, if the text needs more. */
    public List<Shape> drawLines(Rect area, String hint, Look look) {
        String written = text + unfinished;
        Rect inside = area.inset(look.px(10), look.px(6));
        int height = look.lineHeight(look.text());
        List<String> lines = look.lines(written.isEmpty() ? "▏" + hint : written + "▏", look.text(), inside.width());
        int hidden = Math.max(0, lines.size() - Math.max(1, inside.height() / height));
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(area, look.px(5), Theme.BACKGROUND)));
        for (int line = hidden; line < lines.size(); line++) {
            shapes.add(new Shape.Text(
                    new Rect(inside.x(), inside.y() + (line - hidden) * height, inside.width(), height),
                    lines.get(line),
                    look.text(),
                    Shape.Align.LEFT,
                    written.isEmpty() ? Theme.QUIET_TEXT : Theme.TEXT));
        }
        return shapes;
    }

    public List<Shape> draw(Rect area, String hint, boolean focused, Look look) {
        String all = text + unfinished;
        String written = secret ? "•".repeat(all.codePointCount(0, all.length())) : all;
        int room = area.width() - look.px(20);
        // No character is narrower than a few pixels, which bounds the measuring of a long text.
        int hidden = Math.max(0, written.codePointCount(0, written.length()) - Math.max(0, room) / look.px(4));
        String end = written.substring(written.offsetByCodePoints(0, hidden));
        while (!end.isEmpty() && look.width(end + "▏", look.text()) > room) {
            end = end.substring(end.offsetByCodePoints(0, 1));
        }
        boolean marked = focused && offered;
        Shape.Text line = new Shape.Text(
                area.inset(look.px(10), 0),
                written.isEmpty() ? hint : end + (focused && !marked ? "▏" : ""),
                look.text(),
                Shape.Align.LEFT,
                written.isEmpty() ? Theme.QUIET_TEXT : marked ? Theme.ACCENT : Theme.TEXT);
        return List.of(new Shape.Box(area, look.px(5), Theme.BACKGROUND), line);
    }
}
