package dev.camwall.client.ui.history;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Canvas;
import dev.camwall.client.ui.kit.ListView;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.NameSearch;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.TextField;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import java.text.Collator;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The values of one filter, listed in place of the rows. Typing narrows them. Wall thread. */
final class FilterChooser implements ListView.Rows<FilterChooser.Choice> {
    /** The filters, in the order of their buttons. */
    enum Part {
        TOPIC,
        CAMERA,
        RANGE,
        PERSON;

        /** What its button says. */
        String valueIn(HistoryFilter filter, Words words) {
            return switch (this) {
                case TOPIC -> filter.topic().in(words);
                case CAMERA -> Objects.requireNonNullElse(filter.camera(), words.get("alarms.filter.any_camera"));
                case RANGE ->
                    filter.range() == null
                            ? words.get("alarms.filter.any_time")
                            : filter.range().name();
                case PERSON ->
                    filter.who() == null
                            ? words.get("alarms.filter.anyone")
                            : RowWords.way(words, Names.oneLine(filter.who()));
            };
        }
    }

    /** {@code result} is the filter with this value. */
    record Choice(String words, HistoryFilter result) {}

    private static final int ROW = 40;
    private static final int MOST_DAYS = 1000;
    private static final List<Duration> RECENT = Stream.of(15, 60, 4 * 60, 12 * 60, 24 * 60, 72 * 60)
            .map(Duration::ofMinutes)
            .toList();

    /** Reading every name of a long history would hold up the other searches. */
    private static final Duration OF_PEOPLE = Duration.ofDays(31);

    final Part part;
    final TextField search = new TextField(HistoryTab.LONGEST_SEARCH);
    private final HistoryFilter filter;
    private final Words words;
    private final Consumer<HistoryFilter> onChosen;
    private final ListView<Choice> list;
    private final List<Choice> all = new ArrayList<>();

    FilterChooser(
            Part part,
            HistoryFilter filter,
            Pointer pointer,
            PastSources sources,
            Actions out,
            Consumer<HistoryFilter> onChosen) {
        ScreenState state = out.latest().get();
        this.part = part;
        this.filter = filter;
        this.onChosen = onChosen;
        words = state.words();
        list = new ListView<>(pointer, ROW, Choice::result, this);
        CompletableFuture<Stream<HistoryFilter>> later = switch (part) {
            case TOPIC -> only(Stream.of(HistoryFilter.Topic.values()).map(filter::withTopic));
            case CAMERA ->
                only(Stream.concat(
                        Stream.of(filter.withCamera(null)),
                        state.cameras().stream().map(camera -> filter.withCamera(camera.name()))));
            case RANGE -> {
                add(Stream.of(filter.withRange(null)));
                addRecent(state.now());
                yield sources.journal().beginning().thenApply(first -> days(first, state.now()));
            }
            case PERSON -> {
                add(Stream.of(filter.withWho(null)));
                yield people(sources.journal(), state.now().toInstant());
            }
        };
        var unused = later.whenCompleteAsync(
                (more, failure) -> {
                    if (failure == null) {
                        add(more);
                    } else {
                        out.notices().warn(words.get("alarms.history.unreadable"));
                    }
                },
                later.isDone() ? Runnable::run : sources.wallThread());
    }

    private static CompletableFuture<Stream<HistoryFilter>> only(Stream<HistoryFilter> values) {
        return CompletableFuture.completedFuture(values);
    }

    /** Once chosen, each is named by its start, which stays true while the list is open. */
    private void addRecent(ZonedDateTime now) {
        for (Duration length : RECENT) {
            ZonedDateTime from = now.minus(length).truncatedTo(ChronoUnit.MINUTES);
            String name = from.toLocalDate().equals(now.toLocalDate())
                    ? words.get("alarms.filter.since", "time", words.minute(from))
                    : words.get("alarms.filter.since_day", "day", words.day(from), "time", words.minute(from));
            all.add(new Choice(
                    length.toHours() == 0
                            ? words.get("alarms.filter.minutes", "count", length.toMinutes())
                            : words.get("alarms.filter.hours", "count", length.toHours()),
                    filter.withRange(new HistoryFilter.TimeRange(name, from.toInstant(), null))));
        }
        narrow();
    }

    private Stream<HistoryFilter> days(Optional<Instant> beginning, ZonedDateTime now) {
        ZoneId zone = now.getZone();
        LocalDate first = LocalDate.ofInstant(beginning.orElse(now.toInstant()), zone);
        return Stream.iterate(now.toLocalDate(), day -> !day.isBefore(first), day -> day.minusDays(1))
                .limit(MOST_DAYS)
                .map(day -> filter.withRange(new HistoryFilter.TimeRange(
                        words.date(day),
                        day.atStartOfDay(zone).toInstant(),
                        day.plusDays(1).atStartOfDay(zone).toInstant())));
    }

    /** Those who did something in the chosen span, or else lately. */
    private CompletableFuture<Stream<HistoryFilter>> people(Journal journal, Instant now) {
        HistoryFilter.TimeRange range = filter.range();
        Span span = new Span(
                range == null ? now.minus(OF_PEOPLE) : range.from(),
                range == null || range.to() == null ? now.plus(OF_PEOPLE) : range.to());
        Set<String> actors = new HashSet<>();
        return journal.scan(span, row -> actors.add(row.by()))
                .thenApply(done -> actors.stream()
                        .filter(by -> !by.isEmpty())
                        .map(Actor::of)
                        .sorted(Comparator.comparing(
                                        (Actor actor) -> actor.user().isEmpty())
                                .thenComparing(Actor::who, Collator.getInstance(words.locale())))
                        .map(Actor::who)
                        .distinct()
                        .map(filter::withWho));
    }

    private void add(Stream<HistoryFilter> values) {
        values.forEach(value -> all.add(new Choice(part.valueIn(value, words), value)));
        narrow();
    }

    private void narrow() {
        list.setItems(NameSearch.among(all, Choice::words, search.text()));
    }

    /** Returns whether it was meant for the list. */
    boolean on(Input input, ScreenState state) {
        if (search.on(input)) {
            narrow();
            list.rewind();
            list.items().stream().findFirst().ifPresent(first -> list.select(first.result));
            return true;
        }
        return list.on(input, state);
    }

    void draw(Rect area, ScreenState state, Canvas canvas) {
        list.draw(area, words.get("alarms.history.no_match"), state, canvas);
    }

    @Override
    public void draw(Choice choice, Rect area, ScreenState state, Canvas canvas) {
        Look look = canvas.look;
        canvas.write(
                area.inset(look.px(10), 0),
                choice.words,
                look.text(),
                choice.result.equals(filter) ? Theme.ACCENT : Theme.TEXT);
    }

    @Override
    public void choose(Choice choice, ScreenState state) {
        onChosen.accept(choice.result);
    }
}
