package dev.camwall.config.importing.site;

import dev.camwall.config.yaml.Mistake;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the user must know about an import. No note quotes a URL or a value, since either may hold a secret. */
public final class Notes {
    private record Note(int line, String text) {}

    private final Set<Note> notes = new LinkedHashSet<>();

    public void leftOut(Place camera, String why) {
        leftOut(camera.line(), camera.label("a camera"), why);
    }

    public void leftOut(int line, String what, String why) {
        add(line, "left out " + what + ": " + why);
    }

    public void about(Place camera, String text) {
        add(camera.line(), camera.label("this camera") + ": " + text);
    }

    public void add(int line, String text) {
        notes.add(new Note(line, text));
    }

    /** One {@code file:line: note} for each, in file order. */
    public List<String> lines(String file) {
        return notes.stream()
                .sorted(Comparator.comparingInt(Note::line))
                .map(note -> placeOf(file, note.line) + ": " + note.text)
                .toList();
    }

    public static String placeOf(String file, int line) {
        return line == Mistake.NO_LINE ? file : file + ":" + line;
    }
}
