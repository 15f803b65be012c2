package dev.camwall.client.app.store;

import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.TamperPicture;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.Named;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Searches the database and the backlog together, on a connection of its own. Search thread. */
final class RowFinder implements AutoCloseable {
    private static final Comparator<Event> NEWEST_FIRST =
            Comparator.comparing(Event::start).thenComparingLong(Event::id).reversed();
    static final String STILL_AS_WRITTEN = " AND id NOT IN (SELECT id FROM unwritten)";

    /** Terms that must all hold, and the values of their question marks. */
    private static final class Conditions {
        final StringBuilder text = new StringBuilder("1");
        final List<Object> values = new ArrayList<>();

        void add(String term, Object... more) {
            text.append(" AND ").append(term);
            values.addAll(List.of(more));
        }

        void addAnyOf(String column, Set<? extends Named> names) {
            if (!names.isEmpty()) {
                add(
                        column + " IN (?" + ", ?".repeat(names.size() - 1) + ")",
                        names.stream().map(Named::id).toArray());
            }
        }
    }

    private final Sql sql;
    private final UnwrittenRows unwritten;
    private final ShownWords shownWords = new ShownWords();

    RowFinder(String uri, ZoneId zone) throws SQLException {
        sql = new Sql(uri);
        try {
            unwritten = new UnwrittenRows(sql);
            org.sqlite.Function.create(sql.connection, ShownWords.NAME, shownWords);
            // SQLite's own local time is the C library's, which need not agree with the wall's.
            org.sqlite.Function.create(sql.connection, "shown_time", new org.sqlite.Function() {
                @Override
                protected void xFunc() throws SQLException {
                    result(SearchText.ofTime(value_long(0), zone));
                }
            });
        } catch (SQLException unusable) {
            sql.close();
            throw unusable;
        }
    }

    List<Event> find(Journal.Query query, Backlog.Batch backlog) throws SQLException {
        return read(backlog, () -> search(query)).stream()
                .sorted(NEWEST_FIRST)
                .limit(limitOf(query))
                .toList();
    }

    Optional<Event> row(long id, Backlog.Batch backlog) throws SQLException {
        return read(backlog, () -> withId(id)).stream().findFirst();
    }

    void scan(Span span, Consumer<Journal.Brief> reader, Backlog.Batch backlog) throws SQLException {
        within(backlog, () -> new RowScanner(sql, unwritten).scan(span, reader));
    }

    Optional<Instant> beginning(Backlog.Batch backlog) throws SQLException {
        return read(backlog, new RowScanner(sql, unwritten)::beginnings).stream()
                .findFirst();
    }

    List<Span> activity(List<String> cameras, Span window, Duration slack, Backlog.Batch backlog) throws SQLException {
        return read(backlog, () -> new ActivityFinder(sql, backlog, cameras).spans(window, slack));
    }

    Optional<Instant> nextActivity(List<String> cameras, Instant from, boolean backwards, Backlog.Batch backlog)
            throws SQLException {
        return read(
                        backlog,
                        () -> new ActivityFinder(sql, backlog, cameras)
                                .nextStart(from, backwards).stream().toList())
                .stream()
                .findFirst();
    }

    Optional<TamperPicture> picture(TamperTables.PictureId id, Backlog.Batch backlog) throws SQLException {
        TamperPicture waiting = backlog.pictures().get(id);
        return waiting != null ? Optional.of(waiting) : new TamperTables(sql).picture(id);
    }

    private interface Search<T> {
        List<T> run() throws SQLException;
    }

    private <T> List<T> read(Backlog.Batch backlog, Search<T> search) throws SQLException {
        List<T> found = new ArrayList<>();
        within(backlog, () -> found.addAll(search.run()));
        return found;
    }

    private void within(Backlog.Batch backlog, Sql.Work work) throws SQLException {
        sql.transaction(() -> {
            unwritten.load(backlog);
            work.run();
            unwritten.clear();
        });
    }

    private List<Event> withId(long id) throws SQLException {
        return sql.list(
                "SELECT * FROM unwritten WHERE id = ?1 UNION ALL SELECT * FROM " + unwritten.written("")
                        + " WHERE id = ?1" + STILL_AS_WRITTEN,
                EventTable::read,
                id);
    }

    private List<Event> search(Journal.Query query) throws SQLException {
        Conditions where = conditionsOf(query);
        String index = query.camera() != null
                ? "by_camera"
                : !query.outcomes().isEmpty() ? "by_outcome" : !query.kinds().isEmpty() ? "by_kind" : "by_start";
        List<Event> found = select("unwritten", where, "", query);
        Instant from = query.from();
        if (from == null) {
            found.addAll(select(unwritten.written(index), where, STILL_AS_WRITTEN, query));
        } else {
            long earliest = from.toEpochMilli() - Database.BRIEF_MILLIS;
            found.addAll(
                    select(unwritten.written(index), where, STILL_AS_WRITTEN + " AND started >= " + earliest, query));
            String earlier = " AND started < " + earliest + " AND " + Database.LASTING;
            found.addAll(select(unwritten.written("lasting"), where, STILL_AS_WRITTEN + earlier, query));
        }
        return found;
    }

    private Conditions conditionsOf(Journal.Query query) throws SQLException {
        Conditions where = new Conditions();
        Optional.ofNullable(query.camera()).ifPresent(camera -> where.add("camera = ?", camera));
        where.addAnyOf("kind", query.kinds());
        where.addAnyOf("outcome", query.outcomes());
        Optional.ofNullable(query.from())
                .ifPresent(from -> where.add("(coalesce(ended, last) >= ? OR outcome = 'open')", from.toEpochMilli()));
        Optional.ofNullable(query.to()).ifPresent(to -> where.add("started < ?", to.toEpochMilli()));
        // A name is followed by its way in brackets, and may have brackets of its own.
        Optional.ofNullable(query.who())
                .ifPresent(who -> where.add(
                        "((by_whom = ? AND substr(by_whom, -1) != ')') OR (instr(by_whom, ? || ' (') = 1"
                                + " AND NOT instr(substr(by_whom, length(?) + 3), '(')))",
                        who,
                        who,
                        who));
        if (query.alarm() != 0) {
            where.add("alarm = ?", query.alarm());
        }
        if (query.before() != 0) {
            List<Event> last = withId(query.before());
            if (last.isEmpty()) {
                // It has been pruned since. IDs rise with time, unless the calendar was set back.
                where.add("id < ?", query.before());
            } else {
                where.add("(started, id) < (?, ?)", last.get(0).start().toEpochMilli(), query.before());
            }
        }
        Journal.Wording wording = query.wording();
        if (wording != null) {
            shownWords.use(wording);
        }
        for (String word : SearchText.wordsOf(query.words())) {
            List<String> places = new ArrayList<>(List.of("search_rest", "search_camera"));
            if (SearchText.mayBeInATime(word)) {
                places.add("shown_time(started)");
            }
            if (wording != null) {
                places.add(ShownWords.CALL);
            }
            where.add(
                    places.stream()
                            .map(place -> "instr(" + place + ", ?)")
                            .collect(Collectors.joining(" OR ", "(", ")")),
                    Collections.nCopies(places.size(), word).toArray());
        }
        return where;
    }

    private List<Event> select(String table, Conditions where, String more, Journal.Query query) throws SQLException {
        return sql.list(
                "SELECT * FROM " + table + " WHERE " + where.text + more + " ORDER BY started DESC, id DESC LIMIT "
                        + limitOf(query),
                EventTable::read,
                where.values.toArray());
    }

    private static int limitOf(Journal.Query query) {
        return query.limit() == 0 ? Integer.MAX_VALUE : query.limit();
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }
}
