package dev.camwall.client.journal.report;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.report.Report.Topic;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Report} in one pass over a span's rows. The journal's threads, one after the other. */
public final class ReportTally {
    private static final class CameraCounts {
        int alarms;
        int missed;
        int outages;
        long outageMillis;
        int tampering;

        Report.CameraTotals totals(String name) {
            return new Report.CameraTotals(name, alarms, missed, outages, Report.secondsOf(outageMillis), tampering);
        }
    }

    private final Span span;
    private final Instant now;
    private final int mostRows;
    private final Map<Topic, LatestRows> sections = new EnumMap<>(Topic.class);
    private final Map<String, CameraCounts> cameras = new HashMap<>();
    /** By a row's {@code by}, in which one person's ways differ. */
    private final Map<String, LongStream.Builder> answerMillis = new HashMap<>();

    private final List<Span> gaps = new ArrayList<>();
    private final List<Span> shifts = new ArrayList<>();
    private int open;
    private int carriedOver;
    private long ignored;
    private int files;
    private int failedFiles;

    private ReportTally(Span span, Instant now, int mostRows) {
        this.span = span;
        this.now = now;
        this.mostRows = mostRows;
    }

    /** Each section lists at most {@code mostRows}. What is still open has lasted until {@code now}. */
    public static CompletableFuture<Report> of(Journal journal, Span span, Instant now, int mostRows) {
        ReportTally tally = new ReportTally(span, now, mostRows);
        return journal.scan(span, tally::add)
                .thenCompose(scanned -> journal.beginning())
                .thenApply(beginning -> tally.report(beginning.orElse(null)));
    }

    private void add(Journal.Brief row) {
        Instant end = row.outcome() == Event.Outcome.OPEN ? now : row.knownUntil();
        Span whole = new Span(row.start(), end.isBefore(row.start()) ? row.start() : end);
        boolean began = span.contains(row.start());
        if (!began && whole.within(span).isEmpty()) {
            return;
        }
        Span inside = whole.within(span).orElse(new Span(row.start(), row.start()));
        Topic topic = switch (row.kind()) {
            case ALARM -> addAlarm(row, began, whole.length());
            case IGNORED -> {
                ignored += began ? row.whole().get().count() : 0;
                yield null;
            }
            case OUTAGE -> {
                countsOf(row).outages++;
                countsOf(row).outageMillis += inside.length().toMillis();
                yield Topic.OUTAGES;
            }
            case TAMPER -> {
                countsOf(row).tampering++;
                yield Topic.TAMPERING;
            }
            case CLIP, SNAPSHOT -> began ? addFile(row) : null;
            case GAP -> {
                gaps.add(inside);
                yield Topic.WALL;
            }
            case TROUBLE -> Topic.WALL;
            case SHIFT -> {
                shifts.add(inside);
                yield Topic.SHIFTS;
            }
            case HANDOVER -> row.noted() ? Topic.NOTES : Topic.ACTS;
            case SIGN_IN, SIGN_OUT, LOOK_BACK, STEER, DOWNLOAD, CHANGE, COMMAND -> Topic.ACTS;
        };
        if (topic != null) {
            rowsOf(topic).add(row, whole.length());
        }
    }

    private Topic addAlarm(Journal.Brief row, boolean began, Duration waited) {
        if (row.noted()) {
            rowsOf(Topic.NOTES).add(row, waited);
        }
        if (!began) {
            carriedOver++;
            return Topic.ALARMS;
        }
        CameraCounts camera = countsOf(row);
        camera.alarms++;
        switch (row.outcome()) {
            case ACKNOWLEDGED, SNOOZED ->
                answerMillis
                        .computeIfAbsent(row.by(), any -> LongStream.builder())
                        .add(waited.toMillis());
            case MISSED -> {
                camera.missed++;
                rowsOf(Topic.MISSED).add(row, waited);
            }
            case OPEN -> open++;
            default -> {}
        }
        return Topic.ALARMS;
    }

    private Topic addFile(Journal.Brief row) {
        if (row.outcome() == Event.Outcome.FAILED) {
            failedFiles++;
        } else if (row.outcome() != Event.Outcome.OPEN) {
            files++;
        }
        return Topic.EVIDENCE;
    }

    private CameraCounts countsOf(Journal.Brief row) {
        return cameras.computeIfAbsent(row.camera(), any -> new CameraCounts());
    }

    private LatestRows rowsOf(Topic topic) {
        return sections.computeIfAbsent(topic, any -> new LatestRows(mostRows));
    }

    private Report report(@Nullable Instant historyBegins) {
        Map<String, List<long[]>> waits = new HashMap<>();
        answerMillis.forEach((by, millis) -> waits.computeIfAbsent(Actor.of(by).who(), any -> new ArrayList<>())
                .add(millis.build().toArray()));
        List<Report.Person> people = waits.entrySet().stream()
                .map(each -> personOf(each.getKey(), timesOf(each.getValue())))
                .sorted(Comparator.comparingInt(Report.Person::answered)
                        .reversed()
                        .thenComparing(Report.Person::name))
                .toList();
        List<Report.CameraTotals> byCamera = cameras.entrySet().stream()
                .map(each -> each.getValue().totals(each.getKey()))
                .sorted(Comparator.comparingDouble(Report.CameraTotals::outageSeconds)
                        .thenComparingInt(Report.CameraTotals::alarms)
                        .reversed()
                        .thenComparing(Report.CameraTotals::name))
                .toList();
        Map<String, Report.Section> lists = new LinkedHashMap<>();
        Arrays.stream(Topic.values())
                .forEach(topic -> lists.put(topic.id(), rowsOf(topic).section()));
        AnswerTimes all = timesOf(waits.values().stream().flatMap(List::stream).toList());
        return new Report(
                span.start(),
                span.end(),
                historyBegins,
                totals(all),
                people,
                byCamera,
                Collections.unmodifiableMap(lists));
    }

    private static AnswerTimes timesOf(List<long[]> millis) {
        return AnswerTimes.of(millis.stream().flatMapToLong(Arrays::stream));
    }

    private static Report.Person personOf(String name, AnswerTimes times) {
        return new Report.Person(name, times.count(), times.medianSeconds(), times.worstSeconds());
    }

    private Report.Totals totals(AnswerTimes answers) {
        CameraCounts sum = new CameraCounts();
        for (CameraCounts each : cameras.values()) {
            sum.alarms += each.alarms;
            sum.missed += each.missed;
            sum.outages += each.outages;
            sum.outageMillis += each.outageMillis;
            sum.tampering += each.tampering;
        }
        return new Report.Totals(
                sum.alarms,
                answers.count(),
                sum.missed,
                open,
                carriedOver,
                ignored,
                answers.medianSeconds(),
                answers.worstSeconds(),
                sum.outages,
                Report.secondsOf(sum.outageMillis),
                sum.tampering,
                gaps.size(),
                secondsOf(Span.merged(gaps, Duration.ZERO)),
                secondsOf(span.without(shifts)),
                files,
                failedFiles);
    }

    private static double secondsOf(List<Span> spans) {
        return Report.secondsOf(
                spans.stream().mapToLong(each -> each.length().toMillis()).sum());
    }
}
