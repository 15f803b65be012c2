package dev.camwall.client.schema;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the keys and words of wall.yaml that the manual gives. */
final class Reference {
    /** A row of the index: the names, and the page that is said to explain them. */
    record Row(Set<String> names, String page) {}

    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern KEY_AND_WORDS = Pattern.compile("`([^`]+)`(?: \\(([^)]*)\\))?");
    private static final Pattern LINK = Pattern.compile("]\\(([\\w.]+\\.md)");
    private static final String EFFECTS = "cameras.effects";

    private Reference() {}

    /** The index in configuration.md, and the table of effects. */
    static List<Row> rows() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (List<String> cells : table("configuration.md", "Under")) {
            Set<String> names = new TreeSet<>();
            for (String parent : code(cells.get(0)).isEmpty() ? List.of("") : code(cells.get(0))) {
                KEY_AND_WORDS.matcher(cells.get(1)).results().forEach(entry -> {
                    String key = Vocabulary.key(parent, entry.group(1));
                    names.add(key);
                    code(Objects.requireNonNullElse(entry.group(2), ""))
                            .forEach(word -> names.add(Vocabulary.word(key, word)));
                });
            }
            Matcher link = LINK.matcher(cells.get(2));
            rows.add(new Row(names, link.find() ? link.group(1) : "configuration.md"));
        }
        for (List<String> cells : table("picture.md", "Effect")) {
            Set<String> names = new TreeSet<>();
            for (String effect : code(cells.get(0))) {
                names.add(Vocabulary.word(EFFECTS, effect));
                names.add(Vocabulary.key(EFFECTS, effect));
                code(cells.get(1)).forEach(key -> names.add(Vocabulary.key(Vocabulary.key(EFFECTS, effect), key)));
            }
            rows.add(new Row(names, "picture.md"));
        }
        return rows;
    }

    /** The first column of a page's tables of keys, such as {@code mount} or {@code tour.every}. */
    static List<String> explainedKeys(String page) throws IOException {
        return table(page, "Key|Key of .*|.* key").stream()
                .flatMap(cells -> code(cells.get(0)).stream())
                .toList();
    }

    static String text(String page) throws IOException {
        return Files.readString(WallSchema.DOCS.resolve(page));
    }

    /** The rows of each table whose first heading matches. */
    private static List<List<String>> table(String page, String heading) throws IOException {
        return Pattern.compile("(?m)^\\| (?:" + heading + ") \\|.*\\n\\|-.*\\n((?:\\|.*\\n)+)")
                .matcher(text(page))
                .results()
                .flatMap(table -> table.group(1).lines())
                .map(row -> List.of(row.substring(1).split("\\|", -1)))
                .toList();
    }

    private static List<String> code(String text) {
        return CODE.matcher(text).results().map(span -> span.group(1)).toList();
    }
}
