package dev.camwall.client.api.http;

import dev.camwall.client.FakeJournal;
import dev.camwall.client.Readings;
import dev.camwall.client.Walls;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.client.view.View;
import dev.camwall.client.wall.FakeCameras;
import dev.camwall.client.wall.FakeRecorder;
import dev.camwall.client.wall.FirstRun;
import dev.camwall.client.wall.LivePicture;
import dev.camwall.client.wall.WallControl;
import dev.camwall.client.wall.WallSnapshot;
import dev.camwall.config.model.Language;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.gl.GlException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A wall with one live camera and one that has never shown a picture. */
final class FakeWall implements WallControl {
    volatile Optional<Language> language = Optional.empty();
    static final String METRICS = "camwall_camera_up{camera=\"Entrée\"} 1\n";

    final List<Command> commands = new CopyOnWriteArrayList<>();
    volatile Journal journal = new FakeJournal();
    final FakeRecorder recorder = new FakeRecorder();
    volatile Function<LivePicture.Wanted, CompletableFuture<LivePicture>> livePictures =
            wanted -> CompletableFuture.failedFuture(Refusal.unavailable("the camera has no picture"));

    volatile boolean drawing = true;

    @Override
    public boolean isRunning() {
        return drawing;
    }

    private static List<CameraStatus> cameras() {
        Picture picture = new Picture(640, 360, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));
        StreamInfo stream = new StreamInfo(Codec.H265, picture, Backend.SOFTWARE);
        return List.of(
                new CameraStatus(
                        "Entrée \"A\"",
                        new Verdict(State.LIVE, "", null),
                        Set.of(CameraStatus.Mark.FEWER_FRAMES),
                        Duration.ofMillis(40),
                        StreamKind.SUB,
                        stream,
                        24.96,
                        Readings.VALIDITY,
                        Duration.ZERO),
                new CameraStatus(
                        "Yard",
                        new Verdict(State.OFFLINE, "refused", "refused: no listener"),
                        Set.of(),
                        null,
                        StreamKind.MAIN,
                        null,
                        0,
                        Readings.VALIDITY,
                        Duration.ZERO));
    }

    @Override
    public Journal journal() {
        return journal;
    }

    @Override
    public Archive archive(String camera) {
        return recorder;
    }

    @Override
    public Optional<List<TimedMask>> masks(String camera) {
        return Optional.of(List.of());
    }

    @Override
    public Optional<Language> language() {
        return language;
    }

    @Override
    public List<String> troubles() {
        return List.of();
    }

    @Override
    public CompletableFuture<Still> screenPicture(int screen) {
        return drawing
                ? CompletableFuture.completedFuture(FakeCameras.grey(100))
                : CompletableFuture.failedFuture(new GlException("the window has no pixels"));
    }

    @Override
    public CompletableFuture<LivePicture> livePicture(LivePicture.Wanted wanted) {
        return livePictures.apply(wanted);
    }

    @Override
    public Map<String, List<Mask>> borrowedMasks(String camera) {
        return Map.of();
    }

    @Override
    public CompletableFuture<Still> cameraPicture(String camera) {
        return screenPicture(1);
    }

    @Override
    public WallSnapshot snapshot() {
        WallConfig config = Walls.load("cameras: [{name: Yard, url: 'pattern:bars'}]");
        return new WallSnapshot(
                Instant.EPOCH,
                List.of(new WallSnapshot.Screen(
                        1, true, new View(config, config.screens().get(0), 0).snapshot(), null)),
                cameras(),
                Map.of("Yard", "Warehouse/Outside"),
                new Alarms.State(List.of(), 0, 0, true, FirstRun.ALARMS, List.of(), Duration.ZERO),
                0,
                List.of(new PtzStatus(
                        "Yard",
                        null,
                        true,
                        false,
                        List.of("Gate"),
                        new Velocity(1, 0, 0),
                        "",
                        true,
                        new StreamFault(StreamFault.Cause.NO_ANSWER, "for 2 s"))),
                List.of(),
                WallSnapshot.SwitchedOff.NONE,
                null);
    }

    @Override
    public CompletableFuture<Outcome> send(Command command, Sender sender) {
        commands.add(command);
        return CompletableFuture.completedFuture(Outcome.DONE);
    }
}
