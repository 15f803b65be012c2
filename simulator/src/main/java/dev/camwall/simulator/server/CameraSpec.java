package dev.camwall.simulator.server;

import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.card.TestCard;
import dev.camwall.simulator.clip.ClipFile;
import dev.camwall.simulator.clip.ClipSource;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.ptz.PtzCard;
import dev.camwall.simulator.ptz.PtzSpec;
import dev.camwall.simulator.scene.Dome;
import dev.camwall.simulator.scene.Hall;
import dev.camwall.simulator.scene.QuietShot;
import dev.camwall.simulator.scene.Shot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable description of one simulated camera. */
public final class CameraSpec {
    private final String name;
    private final ClipSource main;
    private final @Nullable ClipSource sub;
    private final @Nullable DigestLogin login;
    private final boolean randomTimeOrigin;
    private final boolean catchUp;
    private final @Nullable PtzSpec ptz;

    private CameraSpec(
            String name,
            ClipSource main,
            @Nullable ClipSource sub,
            @Nullable DigestLogin login,
            boolean randomTimeOrigin,
            boolean catchUp,
            @Nullable PtzSpec ptz) {
        this.name = name;
        this.main = main;
        this.sub = sub;
        this.login = login;
        this.randomTimeOrigin = randomTimeOrigin;
        this.catchUp = catchUp;
        this.ptz = ptz;
    }

    private static CameraSpec of(String name, Subject subject) {
        return new CameraSpec(name, new ClipSpec(subject, 640, 360), null, null, false, true, null);
    }

    private static CameraSpec on(String name, PtzSpec ptz) {
        return new CameraSpec(name, new ClipSpec(ptz.panorama().subject(), 640, 360), null, null, false, true, ptz);
    }

    /** Cameras that show the demo's scenes, each with a name of its own. */
    public static List<CameraSpec> demo(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of cameras cannot be negative: " + count);
        }
        return IntStream.range(0, count)
                .mapToObj(index -> of(Shot.nameOfCamera(index), Shot.forCamera(index)))
                .toList();
    }

    /** The scene of that camera of the demo, empty but for a visit now and then. Only some scenes have this form. */
    public static Optional<CameraSpec> quiet(String name) {
        return QuietShot.named(name).map(shot -> of(name, shot));
    }

    /** One flat colour (0xRRGGBB), but for a small moving block in the top right corner. */
    public static CameraSpec testCard(String name, int rgb) {
        return of(name, new TestCard(rgb & 0xffffff));
    }

    /** One flat colour (0xRRGGBB) under the frame's number. {@link CounterCard} gives the geometry, and reads it. */
    public static CameraSpec counter(String name, int rgb) {
        return of(name, new CounterCard(rgb & 0xffffff));
    }

    /**
     * A hall from its ceiling, through an equidistant lens of 180 degrees. The round picture is centred, and as wide as
     * the frame is high. The default size is 1024x1024.
     */
    public static CameraSpec fisheye(String name) {
        return of(name, Hall.SUBJECT).withSize(1024, 1024);
    }

    /** A steerable camera over the demo's car park, with four presets. Its pictures are encoded while they are watched. */
    public static CameraSpec dome(String name) {
        return on(name, Dome.PTZ);
    }

    /** A steerable camera whose colours tell where it looks. {@link PtzCard} has its presets, and reads it. */
    public static CameraSpec ptzCard(String name) {
        return on(name, PtzCard.PTZ);
    }

    /**
     * Loops an Annex B stream at 25 fps. The file ends in .h264, .h265 or .hevc, holds at most 256 MiB, and starts with
     * parameter sets and a key frame. A simulator reads it once, when it first needs it.
     */
    public static CameraSpec recorded(String name, Path annexBFile) {
        return new CameraSpec(name, ClipFile.of(annexBFile), null, null, false, true, null);
    }

    /** Of the main stream. Even sizes from 64x64 to 3840x2160. The default is 640x360. */
    public CameraSpec withSize(int width, int height) {
        return new CameraSpec(name, resized(width, height), sub, login, randomTimeOrigin, catchUp, ptz);
    }

    /** Adds a sub stream with the same subject. */
    public CameraSpec withSubStream(int width, int height) {
        return new CameraSpec(name, main, resized(width, height), login, randomTimeOrigin, catchUp, ptz);
    }

    /** Adds a sub stream with the pictures of the other's main stream. */
    public CameraSpec withSubStream(CameraSpec other) {
        if (ptz != null || other.ptz != null) {
            throw new IllegalStateException("A steerable camera's streams show one view: " + name);
        }
        return new CameraSpec(name, main, other.main, login, randomTimeOrigin, catchUp, ptz);
    }

    /** Demands a Digest login for every request but OPTIONS. */
    public CameraSpec withLogin(String username, String password) {
        return new CameraSpec(name, main, sub, new DigestLogin(username, password), randomTimeOrigin, catchUp, ptz);
    }

    /** Starts each session's RTP time at a random value. Otherwise it is the camera's, and runs on across sessions. */
    public CameraSpec withRandomTimeOrigin() {
        return new CameraSpec(name, main, sub, login, true, catchUp, ptz);
    }

    /** A new viewer joins at the present frame, and must wait for a key frame. Otherwise it is sent the latest one. */
    public CameraSpec withoutCatchUp() {
        return new CameraSpec(name, main, sub, login, randomTimeOrigin, false, ptz);
    }

    public String name() {
        return name;
    }

    ClipSource main() {
        return main;
    }

    @Nullable
    ClipSource sub() {
        return sub;
    }

    /** Null unless it is steerable. Then its sources give only the sizes of its streams. */
    @Nullable
    PtzSpec ptz() {
        return ptz;
    }

    /** What has to be encoded ahead. */
    Stream<ClipSource> clipSources() {
        if (ptz != null) {
            return Stream.of();
        }
        return sub == null ? Stream.of(main) : Stream.of(main, sub);
    }

    @Nullable
    DigestLogin login() {
        return login;
    }

    boolean hasRandomTimeOrigin() {
        return randomTimeOrigin;
    }

    boolean catchesUp() {
        return catchUp;
    }

    private ClipSpec resized(int width, int height) {
        if (main instanceof ClipSpec painted) {
            return new ClipSpec(painted.subject(), width, height);
        }
        throw new IllegalStateException("A recorded camera has the size of its file: " + name);
    }

    @Override
    public String toString() {
        return name + " (" + (main instanceof ClipSpec clip ? clip.width() + "x" + clip.height() : "recorded") + ")";
    }
}
