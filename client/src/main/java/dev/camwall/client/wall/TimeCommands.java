package dev.camwall.client.wall;

import dev.camwall.client.alarm.Outages;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.CameraArchive;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.client.view.View;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The commands that take a screen into the past, and move it there. Each does it or throws a {@link Refusal}. Wall thread. */
final class TimeCommands implements Command.Handler.Time {
    private static final Duration REPLAY = Duration.ofSeconds(10);
    /** What set an alarm off came before it. */
    private static final Duration LEAD_IN = Duration.ofSeconds(5);

    private static final int MOST_CLIPS = 1000;

    private final CommandContext context;
    private final SharedState shared;
    private final ScreenControllers screens;
    private final Sender sender;

    TimeCommands(CommandContext context) {
        this.context = context;
        shared = context.shared;
        screens = context.screens;
        sender = context.sender;
    }

    @Override
    public void on(Command.SetTime command) {
        ScreenController screen = screens.numbered(command.screen());
        Instant at = command.at();
        List<String> named = command.cameras();
        List<String> cameras = named == null
                ? List.of()
                : named.stream().map(name -> shared.camera(name).name()).toList();
        if (at == null || !at.isBefore(now())) {
            screen.view().past().goLive();
            return;
        }
        Optional<ScreenReplay> replay = screen.replay();
        if (named != null || !screen.view().past().showsPast()) {
            screen.view().past().lookBack(cameras.isEmpty() ? null : cameras);
            replay.ifPresent(ScreenReplay::leaveClip);
        }
        if (replay.isPresent()) {
            inUse(screen).jump(at, command.speed());
        } else {
            screen.startReplay(at, command.speed());
        }
        screen.onLookedBack(sender);
    }

    @Override
    public void on(Command.SetSpeed command) {
        ScreenController screen = screens.numbered(command.screen());
        inUse(screen).setSpeed(command.speed());
        screen.onLookedBack(sender);
    }

    @Override
    public void on(Command.StepFrame command) {
        ScreenController screen = screens.numbered(command.screen());
        inUse(screen).step(command.back());
        screen.onLookedBack(sender);
    }

    private ScreenReplay inUse(ScreenController screen) {
        ScreenReplay replay = screen.replay().orElseThrow(() -> Refusal.impossible("this screen is live"));
        replay.touch(shared.calendar.nanos());
        return replay;
    }

    @Override
    public void on(Command.Replay command) {
        String camera = context.select(command.tile()).name();
        ScreenController screen = screens.numbered(command.tile().screen());
        boolean on = command.on();
        View view = screen.view();
        if (on == view.past().isSelectedReplaying()) {
            return;
        }
        if (on) {
            Instant start = startOfReplay(camera);
            boolean first = screen.replay().isEmpty();
            view.past().setReplaying(true);
            if (first) {
                screen.startReplay(start, 1);
            }
            screen.onLookedBack(sender);
        } else {
            view.past().setReplaying(false);
        }
    }

    /** A camera that is down replays its last seconds. */
    private Instant startOfReplay(String camera) {
        List<Span> recent = archiveOf(camera).ring().spans();
        Instant end = recent.isEmpty() ? now() : recent.get(recent.size() - 1).end();
        return withinReach(camera, end.minus(REPLAY));
    }

    /** With no recorder, the first video in memory from that instant on. */
    private Instant withinReach(String camera, Instant wanted) {
        CameraArchive archive = archiveOf(camera);
        return archive.recorder().isPresent()
                ? wanted
                : archive.ring().spans().stream()
                        .filter(span -> span.end().isAfter(wanted))
                        .findFirst()
                        .map(span -> span.contains(wanted) ? wanted : span.start())
                        .orElse(wanted);
    }

    private CameraArchive archiveOf(String camera) {
        CameraArchive archive = shared.archives.of(camera);
        if (archive.recorder().isEmpty() && archive.ring().spans().isEmpty()) {
            throw EvidenceRequest.emptyRing(shared);
        }
        return archive;
    }

    @Override
    public void on(Command.ShowVideo command) {
        context.setSubject(command.camera());
        showVideo(command);
    }

    private void showVideo(Command.ShowVideo command) {
        ScreenController screen = screens.numbered(command.screen());
        String camera = shared.camera(command.camera()).name();
        Instant event = command.at().isAfter(now()) ? now() : command.at();
        Instant start = withinReach(camera, event.minus(LEAD_IN));
        if (start.isAfter(event.plus(LEAD_IN))) {
            throw Refusal.impossible("that video is no longer in memory, and the camera has no archive");
        }
        screen.view().past().showPastOf(camera, !screen.view().past().isAllReplaying());
        screen.startReplay(start, 1);
        screen.onLookedBack(sender);
    }

    @Override
    public void on(Command.PlayRow command) {
        context.setOutcome(playRow(command));
    }

    /** The row and the file are read on other threads. */
    private CompletableFuture<Outcome> playRow(Command.PlayRow command) {
        return shared.journal
                .row(command.id())
                .thenComposeAsync(
                        found -> {
                            Event row = found.orElseThrow(
                                    () -> new Refusal(Refusal.Kind.UNKNOWN, "the history has no such row"));
                            if (row.camera().isEmpty()) {
                                throw Refusal.impossible("that row is of no camera");
                            }
                            if (row.kind() == Event.Kind.CLIP) {
                                return playClip(command.screen(), row);
                            }
                            return momentOf(row)
                                    .thenApplyAsync(
                                            at -> {
                                                showVideo(new Command.ShowVideo(command.screen(), row.camera(), at));
                                                return Outcome.DONE;
                                            },
                                            shared.wallThread)
                                    .exceptionallyCompose(failure -> playClipInstead(command.screen(), row, failure));
                        },
                        shared.wallThread);
    }

    /** An alarm's clip outlasts the video in memory. */
    private CompletableFuture<Outcome> playClipInstead(int number, Event row, Throwable failure) {
        if (row.kind() != Event.Kind.ALARM || Refusal.behind(failure).isEmpty()) {
            return CompletableFuture.failedFuture(failure);
        }
        return shared.journal
                .find(Journal.Query.clipsOf(row, MOST_CLIPS))
                .thenCompose(clips -> clips.stream()
                        .filter(clip -> clip.camera().equals(row.camera()) && clip.isSaved())
                        .min(Comparator.comparingLong(Event::id))
                        .map(clip -> playClip(number, clip))
                        .orElseGet(() -> CompletableFuture.failedFuture(failure)));
    }

    /** A snapshot may be saved long after its picture was taken, and an outage raises its alarm when the video has ended. */
    private CompletableFuture<Instant> momentOf(Event row) {
        if (row.kind() != Event.Kind.OUTAGE && !Outages.raised(row)) {
            return CompletableFuture.completedFuture(
                    row.kind() == Event.Kind.SNAPSHOT ? SavedClip.spanOf(row).start() : row.start());
        }
        // An outage is counted from when the last picture became stale.
        Duration unnoticed =
                shared.roster.config(shared.camera(row.camera()).name()).staleAfter();
        return shared.journal
                .find(Journal.Query.outageAt(row))
                .thenApply(outages ->
                        outages.stream().findFirst().orElse(row).start().minus(unnoticed));
    }

    private CompletableFuture<Outcome> playClip(int number, Event row) {
        return SavedClip.find(shared.journal, row.id())
                .thenApplyAsync(
                        found -> {
                            SavedClip clip = found.orElseThrow(
                                    () -> Refusal.impossible("that clip is not in the evidence folder"));
                            if (shared.archives.find(clip.camera()).isEmpty()) {
                                throw Refusal.impossible(
                                        "that clip's camera has left the wall, so its masks are unknown");
                            }
                            ScreenController screen = screens.numbered(number);
                            screen.view().past().showPastOf(clip.camera(), true);
                            screen.startReplay(clip.span().start(), 1).play(row.id(), clip);
                            screen.onLookedBack(sender);
                            return Outcome.DONE;
                        },
                        shared.wallThread);
    }

    private Instant now() {
        return shared.calendar.now().toInstant();
    }
}
