package dev.camwall.config.importing.table;

import dev.camwall.config.importing.site.Quality;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of a table hold, by their positions.
 *
 * @param places those that together give the group, the widest first
 */
record Header(Map<Column, Integer> columns, List<Integer> places) {
    private static final Set<Column> ADDRESSES = Set.of(Column.URL, Column.HOST, Column.PATH);

    /** Reads {@code row} as the header of {@code below}. Empty if it names no column of addresses. */
    static Optional<Header> of(Row row, List<Row> below) {
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        Map<Integer, Column> places = new LinkedHashMap<>();
        for (int at : row.filled()) {
            Column.headed(row.cell(at)).ifPresent(column -> {
                if (column.isPlace()) {
                    places.put(at, column);
                } else {
                    columns.merge(
                            column,
                            at,
                            (first, next) -> column.rank(row.cell(next)) < column.rank(row.cell(first)) ? next : first);
                }
            });
        }
        pair(row, Column.URL, Column.SUB_URL, columns);
        pair(row, Column.PATH, Column.SUB_PATH, columns);
        if (columns.keySet().stream().noneMatch(ADDRESSES::contains)) {
            return Optional.empty();
        }
        List<Integer> locations = places.keySet().stream()
                .filter(at -> places.get(at) == Column.LOCATION)
                .toList();
        if (!locations.isEmpty() && isName(locations.get(0), row, columns.get(Column.NAME), below)) {
            columns.put(Column.NAME, locations.get(0));
            places.remove(locations.get(0));
        } else if (places.containsValue(Column.GROUP)) {
            // Beside the groups that were asked for, a location only says where the camera is fixed.
            locations.forEach(places::remove);
        }
        return Optional.of(new Header(columns, widestFirst(places)));
    }

    /** Finds the two streams among headers such as "URL (HD)", "low-res URL" and "Stream 2". */
    private static void pair(Row row, Column main, Column sub, Map<Column, Integer> columns) {
        Map<Integer, Quality> streams = new LinkedHashMap<>();
        for (int at : row.filled()) {
            Quality quality = Quality.ofLabel(row.cell(at));
            boolean bare = quality.stem().isEmpty() && quality.word().matches(".*(stream|res).*|[hs]d");
            if (Integer.valueOf(at).equals(columns.get(main))
                    || Integer.valueOf(at).equals(columns.get(sub))
                    || (bare && main == Column.URL)
                    || (!quality.word().isEmpty() && main.rank(quality.stem()) >= 0)) {
                streams.put(at, quality);
            }
        }
        streams.keySet().stream()
                .max(Comparator.comparing(at -> rank(streams, at)))
                // A column of sub streams alone stays that, beside the addresses of the devices.
                .filter(largest -> !largest.equals(columns.get(sub)))
                .ifPresent(largest -> {
                    columns.put(main, largest);
                    streams.entrySet().stream()
                            .filter(other -> other.getValue().rank() < rank(streams, largest))
                            .min(Map.Entry.comparingByValue(Quality.bestSubFirst()))
                            .ifPresent(smaller -> columns.put(sub, smaller.getKey()));
                });
    }

    private static int rank(Map<Integer, Quality> streams, int at) {
        return Objects.requireNonNull(streams.get(at)).rank();
    }

    /** A location names the cameras if nothing else does, or only a description and no location repeats. */
    private static boolean isName(int location, Row row, @Nullable Integer name, List<Row> below) {
        return name == null
                || (Column.NAME.rank(row.cell(name)) == Column.NAME.rank("description")
                        && below.stream()
                                        .map(each -> each.cell(location))
                                        .distinct()
                                        .count()
                                == below.size());
    }

    /** Site, building and floor go in that order. One of no fixed size keeps its position among them. */
    private static List<Integer> widestFirst(Map<Integer, Column> places) {
        Iterator<Integer> sized = places.entrySet().stream()
                .filter(place -> place.getValue().hasSize())
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .iterator();
        List<Integer> ordered = new ArrayList<>();
        places.forEach((at, column) -> ordered.add(column.hasSize() ? sized.next() : at));
        return ordered;
    }

    int size() {
        return columns.size() + places.size();
    }

    boolean reads(int position) {
        return columns.containsValue(position) || places.contains(position);
    }
}
