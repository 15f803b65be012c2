package dev.camwall.config.importing.table;

import dev.camwall.config.model.HostPort;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The cells of one row as they were saved, blanks included. */
record Row(int line, List<String> cells) {
    private static final Pattern URL = Pattern.compile("(?i)[a-z][a-z0-9+]{0,15}://");
    private static final Pattern OUTER_BLANKS = Pattern.compile("^[\\h\\v]++|(?<![\\h\\v])[\\h\\v]++$");
    /** How a spreadsheet is made to keep the zeros of 007. */
    private static final Pattern TEXT_FORMULA = Pattern.compile("^=\"([^\"]*)\"$");

    static boolean isUrl(String cell) {
        return URL.matcher(cell).lookingAt();
    }

    /** An IP address or a name with dots, with an optional port. */
    static boolean isHost(String cell) {
        return HostPort.parse(cell)
                .filter(at -> at.isIpAddress() || at.host().matches("(?i).*\\.[a-z]{2,}"))
                .isPresent();
    }

    /** No header has one, whatever its other cells are called. */
    boolean hasIpAddress() {
        return filled().stream()
                .anyMatch(at ->
                        HostPort.parse(cell(at)).filter(HostPort::isIpAddress).isPresent());
    }

    boolean hasHost() {
        return filled().stream().anyMatch(at -> isHost(cell(at)));
    }

    String saved(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** Empty beyond the row's end. */
    String cell(int column) {
        return TEXT_FORMULA
                .matcher(OUTER_BLANKS.matcher(saved(column)).replaceAll(""))
                .replaceFirst("$1");
    }

    /** The positions of the cells that are not empty. */
    List<Integer> filled() {
        return IntStream.range(0, cells.size())
                .filter(column -> !cell(column).isEmpty())
                .boxed()
                .toList();
    }

    /** -1 if it has none. */
    int firstUrl() {
        return filled().stream()
                .filter(column -> isUrl(cell(column)))
                .findFirst()
                .orElse(-1);
    }
}
