package dev.camwall.config.importing.table;

import dev.camwall.config.yaml.Mistake;
import java.util.ArrayList;
import java.util.List;

/** Asks for a header, and shows one that fits the rows. It is only shown, since a wrong guess could expose a password. */
final class MissingHeader {
    private MissingHeader() {}

    static Mistake at(int line, Row sample, char separator) {
        List<String> names = new ArrayList<>();
        for (String cell : sample.cells().stream().limit(16).map(String::strip).toList()) {
            names.add(guesses(cell, names).stream()
                    .filter(guess -> !names.contains(guess))
                    .findFirst()
                    .orElse("other"));
        }
        return new Mistake(
                line,
                "cannot tell what the columns hold; start the file with a header row that names them, such as: "
                        + String.join(String.valueOf(separator), names)
                        + " (docs/import.md lists the headers)");
    }

    private static List<String> guesses(String cell, List<String> before) {
        boolean afterAddress = before.contains("ip") || before.contains("url");
        if (Row.isUrl(cell) && !cell.matches("(?i)https?://[^/]*/?")) {
            return List.of("url", "sub_url");
        }
        if (Row.isUrl(cell) || (!afterAddress && Row.isHost(cell))) {
            return List.of("ip");
        }
        if (cell.startsWith("/")) {
            return List.of("path", "sub_path");
        }
        if (before.contains("ip") && !before.contains("username") && cell.matches("\\d{1,5}")) {
            return List.of("port", "channel");
        }
        return afterAddress ? List.of("username", "password", "name", "group") : List.of("name", "group");
    }
}
