package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.clip.Subject;
import dev.camwall.simulator.clip.TestCard;
import dev.camwall.simulator.scene.Shot;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable description of one simulated camera. */
public final class CameraSpec {
    private final String name;
    private final ClipSpec clip;
    private final @Nullable DigestLogin login;

    private CameraSpec(String name, ClipSpec clip, @Nullable DigestLogin login) {
        this.name = name;
        this.clip = clip;
        this.login = login;
    }

    private static CameraSpec of(String name, Subject subject) {
        return new CameraSpec(name, new ClipSpec(subject, 640, 360), null);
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

    /** One flat colour (0xRRGGBB), but for a small moving block in the top right corner. */
    public static CameraSpec testCard(String name, int rgb) {
        return of(name, new TestCard(rgb & 0xffffff));
    }

    /** Even sizes from 64x64 to 3840x2160. The default is 640x360. */
    public CameraSpec withSize(int width, int height) {
        return new CameraSpec(name, new ClipSpec(clip.subject(), width, height), login);
    }

    /** Demands a Digest login for every request but OPTIONS. */
    public CameraSpec withLogin(String username, String password) {
        return new CameraSpec(name, clip, new DigestLogin(username, password));
    }

    public String name() {
        return name;
    }

    ClipSpec clip() {
        return clip;
    }

    @Nullable
    DigestLogin login() {
        return login;
    }

    @Override
    public String toString() {
        return name + " (" + clip.width() + "x" + clip.height() + ")";
    }
}
