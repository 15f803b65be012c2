package dev.camwall.config.importing.table;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.site.StreamList;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.yaml.Mistake;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One camera to a row. Every cell is text, so 007 keeps its zeros. */
public final class Csv {
    private static final String OFF = "(?iu)no?|false|0|off|disabled|inactive|nein|falsch|non|faux|falso";

    private final Table table;
    private final Site site;
    private final StreamList cameras;

    private Csv(Table table, Site site) {
        this.table = table;
        this.site = site;
        cameras = new StreamList(site);
    }

    /** Returns false if the text is no table of cameras. */
    public static boolean read(String text, Site site) {
        Optional<Table> table = Table.find(text);
        table.ifPresent(found -> new Csv(found, site).read());
        return table.isPresent();
    }

    private void read() {
        Row header = table.header();
        if (header != null) {
            checkHeader(header);
        }
        for (Row row : table.rows()) {
            if (row.cells().stream()
                    .anyMatch(cell -> cell.lines().skip(1).anyMatch(line -> line.matches(".*[,;\t|].*://.*")))) {
                throw new Mistake(row.line(), "a quote opens here, and is not closed before the next row");
            }
            // Sheets that were joined repeat their header.
            if (header == null || !header.cells().equals(row.cells())) {
                camera(row);
            }
        }
        cameras.finish();
    }

    private void checkHeader(Row header) {
        List<Integer> unread = header.filled().stream()
                .filter(at -> !table.columns().reads(at))
                .toList();
        for (int at : unread) {
            Column.headed(header.cell(at))
                    .filter(column -> !column.isPlace())
                    .filter(column -> column.rank(header.cell(at)) == column.rank(table.cell(header, column)))
                    .ifPresent(column -> {
                        throw new Mistake(
                                header.line(), "two columns are headed " + label(header, at) + "; rename one");
                    });
        }
        if (!unread.isEmpty()) {
            String names = unread.stream().map(at -> label(header, at)).collect(Collectors.joining(", "));
            site.notes()
                    .leftOut(
                            header.line(),
                            (unread.size() == 1 ? "the column " : "the columns ") + names,
                            "docs/import.md lists those that are read");
        }
    }

    private static String label(Row header, int at) {
        return new Place(header.line(), header.cell(at)).label("number " + (at + 1));
    }

    private void camera(Row row) {
        Row header = table.header();
        if (header != null
                && row.filled().get(row.filled().size() - 1) >= header.cells().size()) {
            // Any cell may be a piece of its neighbour, so not even the name is told.
            site.notes()
                    .leftOut(
                            Place.unnamed(row.line()),
                            "its row has more cells than the header; put quotes round a cell that holds the separator");
            return;
        }
        Place place = new Place(row.line(), table.cell(row, Column.NAME).replaceAll("\\h*+\\v[\\h\\v]*+", " "));
        if (table.cell(row, Column.ENABLED).matches(OFF)) {
            site.notes().leftOut(place, "it is disabled");
            return;
        }
        RowAddress address = new RowAddress(table, row);
        site.attempt(place, address::main).ifPresent(main -> {
            cameras.add(place, List.of(table.group(row)), main, sub(place, address));
            warn(place, address, main);
        });
    }

    private @Nullable Source sub(Place place, RowAddress address) {
        try {
            return address.subUrl().map(address::source).orElse(null);
        } catch (Unusable unusable) {
            site.notes().leftOut(place.line(), "the sub stream of " + place.label("a camera"), unusable.reason());
            return null;
        }
    }

    private void warn(Place camera, RowAddress address, Source main) {
        Row header = table.header();
        if (address.hasNoStream() && header != null) {
            site.notes()
                    .add(
                            header.line(),
                            "rows with no stream path became onvif:// cameras, which need ONVIF switched on");
        }
        if (differs(address.credential(Column.USERNAME), main.username())
                || differs(address.credential(Column.PASSWORD), main.password())) {
            site.notes().about(camera, "its URL holds another login than its columns, and that of the URL is taken");
        }
        int at = table.position(Column.PASSWORD);
        String password = address.row().saved(at);
        if (password.strip().matches("\\d([.,]\\d+)?E\\+\\d+|#(NAME\\?|VALUE!|REF!)")) {
            site.notes().about(camera, "a spreadsheet seems to have taken its password for a number or a formula");
        }
        // Where the header is padded too, the blanks are for the eye.
        boolean padded = header != null && !header.saved(at).equals(header.cell(at));
        if (!padded && !password.isBlank() && !password.equals(password.strip())) {
            site.notes()
                    .leftOut(
                            camera.line(),
                            "the blanks round the password of " + camera.label("a camera"),
                            "cells are trimmed");
        }
    }

    private static boolean differs(Text inColumn, @Nullable Text taken) {
        return !inColumn.pieces().isEmpty() && !inColumn.equals(taken);
    }
}
