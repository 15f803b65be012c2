package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.ExportJob;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The exports of spans from the cameras' archives, from their commands to their rows. Wall thread. */
final class Exports {
    static final int MOST_AT_ONCE = 16;
    static final Duration LONGEST = Duration.ofDays(7);

    private static final int MOST_CAMERAS = 64;
    private static final int MOST_REMEMBERED = 32;
    /** A program that asks for a clip waits this long for its files. */
    private static final long PROGRAM_SECONDS = 10;

    private final SharedState shared;
    /** By ID, the oldest first. */
    private final Map<Long, ExportJob> jobs = new LinkedHashMap<>();

    /** Whoever completes the outcome early must take a copy, or the rows would never be ended. */
    private record Started(long id, CompletableFuture<Outcome> outcome) {}

    Exports(SharedState shared) {
        this.shared = shared;
    }

    /** A program that waits for a reply is told at once of its ID. Throws a {@link Refusal}, like the next two. */
    CompletableFuture<Outcome> start(Command.Export command, Sender sender) {
        Started started = begin(command, sender);
        return awaitsEnd(sender) ? started.outcome : CompletableFuture.completedFuture(Outcome.exporting(started.id));
    }

    /** Such a program is told of its end instead, if that comes soon. */
    CompletableFuture<Outcome> clip(String camera, Instant from, Instant to, String note, Sender sender) {
        Started started = begin(new Command.Export(List.of(camera), from, to, note), sender);
        return awaitsEnd(sender)
                ? started.outcome
                : started.outcome
                        .copy()
                        .completeOnTimeout(Outcome.exporting(started.id), PROGRAM_SECONDS, TimeUnit.SECONDS);
    }

    /** Over MQTT nobody waits, and a failure can only be told on the error topic. */
    private static boolean awaitsEnd(Sender sender) {
        return sender.isOperator() || sender.equals(Sender.MQTT) || sender.equals(Sender.MQTT_GROUP);
    }

    void cancel(long id) {
        ExportJob job = jobs.get(id);
        if (job == null) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "no export has that ID");
        }
        if (!job.cancel()) {
            throw Refusal.impossible("that export has ended");
        }
    }

    List<ExportProgress> progress() {
        return jobs.isEmpty()
                ? List.of()
                : jobs.values().stream().map(ExportJob::progress).toList();
    }

    private Started begin(Command.Export command, Sender sender) {
        List<String> names = camerasOf(command);
        Span span = spanOf(command);
        makeRoom();
        String note = Objects.requireNonNullElse(command.note(), "").strip();
        List<Long> rows = names.stream()
                .map(name -> shared.evidenceRows.begin(Event.Kind.CLIP, name, sender.words(), 0, note))
                .toList();
        List<ClipExport.Masks> masks =
                names.stream().map(shared.clipExport::follow).toList();
        ExportJob job = shared.evidence.export(new ExportJob.Request(
                rows.get(0),
                shared.config.operator().evidenceFolder(),
                IntStream.range(0, names.size())
                        .mapToObj(
                                i -> new ExportJob.Camera(names.get(i), shared.archives.of(names.get(i)), masks.get(i)))
                        .toList(),
                span,
                note,
                shared.clipExport.screen()));
        jobs.put(rows.get(0), job);
        return new Started(rows.get(0), job.parts().thenApply(parts -> {
            masks.forEach(shared.clipExport::forget);
            for (int i = 0; i < parts.size(); i++) {
                shared.evidenceRows.end(
                        rows.get(i), parts.get(i).receipt(), parts.get(i).missing());
            }
            return outcomeOf(job.progress(), parts);
        }));
    }

    private List<String> camerasOf(Command.Export command) {
        List<String> names = command.cameras().stream()
                .map(name -> shared.camera(name).name())
                .distinct()
                .toList();
        if (names.isEmpty() || names.size() > MOST_CAMERAS) {
            throw Refusal.malformed("an export takes from 1 to " + MOST_CAMERAS + " cameras");
        }
        return names;
    }

    /** It ends now at the latest. */
    private Span spanOf(Command.Export command) {
        Instant now = shared.calendar.now().toInstant();
        if (!command.from().isBefore(command.to())) {
            throw Refusal.malformed("'from' must be before 'to'");
        }
        if (!command.from().isBefore(now) || command.from().isBefore(Instant.EPOCH)) {
            throw Refusal.malformed("'from' must be in the past, and not before 1970");
        }
        Span span = new Span(command.from(), command.to().isAfter(now) ? now : command.to());
        if (span.length().compareTo(LONGEST) > 0) {
            throw Refusal.malformed("an export takes at most " + LONGEST.toDays() + " days");
        }
        return span;
    }

    private void makeRoom() {
        List<Long> ended = progress().stream()
                .filter(export -> export.state().isOver())
                .map(ExportProgress::id)
                .toList();
        if (jobs.size() - ended.size() >= MOST_AT_ONCE) {
            throw new Refusal(Refusal.Kind.BUSY, MOST_AT_ONCE + " exports are under way already");
        }
        ended.stream().limit(Math.max(0, ended.size() - MOST_REMEMBERED)).forEach(jobs::remove);
    }

    /** Any thread. */
    private static Outcome outcomeOf(ExportProgress end, List<ExportJob.Part> parts) {
        return switch (end.state()) {
            case SAVED ->
                new Outcome(
                        "saved",
                        end.files(),
                        null,
                        parts.stream().anyMatch(part -> !part.missing().isEmpty()));
            case CANCELLED -> Outcome.of("cancelled");
            case PARTIAL -> throw Refusal.unavailable("only partly saved: " + end.problem());
            case FAILED, WAITING, RUNNING ->
                throw parts.stream()
                                .allMatch(part ->
                                        ExportJob.NO_VIDEO.equals(part.receipt().problem()))
                        ? Refusal.impossible(ExportJob.NO_VIDEO)
                        : Refusal.unavailable("not saved: " + end.problem());
        };
    }
}
