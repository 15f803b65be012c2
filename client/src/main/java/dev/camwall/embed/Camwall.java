package dev.camwall.embed;

import dev.camwall.client.api.Json;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.CombinedConfig;
import dev.camwall.client.app.RunOptions;
import dev.camwall.client.view.BuiltInEffects;
import dev.camwall.client.wall.WindowOptions;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.embed.CamwallException.Reason;
import dev.camwall.renderer.geometry.Size;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A running wall. It listens for HTTP, keeps a history file and joins an MQTT broker only if its configuration says so.
 * A process may have any number of headless walls, and one with windows; on Windows, not both kinds at once.
 * Close each before the process ends.
 */
public final class Camwall implements AutoCloseable {
    private final Session session;
    private final ConfigLoader loader;

    private Camwall(Session session, ConfigLoader loader) {
        this.session = session;
        this.loader = loader;
    }

    /** {@return a builder of a headless wall with no cameras} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Adds a camera with the usual settings, as {@link #addCamera(String, String, String)} does.
     *
     * @param name unlike any other camera's
     * @param url any that wall.yaml takes
     * @return the camera, which is yet to connect
     */
    public Camera addCamera(String name, String url) {
        return addCamera(name, url, "");
    }

    /**
     * Adds a camera after the others. A wall without {@code layouts} makes room for it in its grid. On any other, give it
     * a place with {@link Screen#putInTile}. It outlasts a reload of the file, whose {@code defaults} do not apply to it.
     *
     * @param name unlike any other camera's
     * @param url any that wall.yaml takes, with or without a login. Variables in it are not filled in.
     * @param settings the camera's other keys but {@code channels}, as YAML, such as {@code "{fit: cover, rotate: 90}"}
     * @return the camera, which is yet to connect
     */
    public Camera addCamera(String name, String url, String settings) {
        CameraConfig camera = read(name, Objects.requireNonNull(url, "url"), settings);
        session.await(app -> app.lineup().add(camera));
        return new Camera(session, camera.name());
    }

    /**
     * Adds a source with the usual settings, as {@link #addSource(String, String)} does.
     *
     * @param name unlike any other camera's
     * @return where to push its frames
     */
    public FrameSource addSource(String name) {
        return addSource(name, "");
    }

    /**
     * Adds a camera whose frames this program pushes. It finds its place as any {@linkplain #addCamera(String, String,
     * String) added camera} does.
     *
     * @param name unlike any other camera's
     * @param settings those keys of a camera that are about its picture, as YAML, such as {@code "stale_after: 5s"}
     * @return where to push its frames
     */
    public FrameSource addSource(String name, String settings) {
        CameraConfig camera = read(name, null, settings);
        return session.await(app -> {
            CombinedConfig.Pushed pushed = app.lineup().addPushed(camera);
            return pushed.applied()
                    .thenApply(done -> new FrameSource(new Camera(session, camera.name()), pushed.source()));
        });
    }

    private CameraConfig read(String name, @Nullable String url, String settings) {
        try {
            return loader.camera(name, url, settings);
        } catch (ConfigException wrong) {
            throw new CamwallException(Reason.INVALID, wrong.getMessage(), null);
        }
    }

    /**
     * Takes out a camera or a source that this program has added. Those of the configuration cannot be removed.
     *
     * @param name the camera's
     */
    public void removeCamera(String name) {
        String known = camera(name).name();
        session.await(app -> app.lineup().remove(known));
    }

    /** {@return the cameras of the configuration, and then those that were added} */
    public List<Camera> cameras() {
        return session.read(wall -> wall.cameras().stream()
                .map(status -> new Camera(session, status.name()))
                .toList());
    }

    /**
     * Finds a camera or a source's camera.
     *
     * @param name as it was given
     * @return the camera
     * @throws CamwallException if none has the name
     */
    public Camera camera(String name) {
        return new Camera(session, session.read(wall -> wall.camera(name).name()));
    }

    /** {@return the screens in order, of which there is at least one} */
    public List<Screen> screens() {
        return session.read(wall -> IntStream.rangeClosed(1, wall.screens().size())
                .mapToObj(number -> new Screen(session, number))
                .toList());
    }

    /**
     * Finds a screen.
     *
     * @param number counted from 1
     * @return the screen
     * @throws CamwallException if none has the number
     */
    public Screen screen(int number) {
        session.read(wall -> wall.screen(number));
        return new Screen(session, number);
    }

    /** {@return the layouts' names in order} */
    public List<String> layouts() {
        return session.read(wall -> wall.layouts());
    }

    /**
     * Carries out any command that MQTT takes, such as those for tours, PTZ and clips, which have no method here.
     *
     * @param json such as <code>{"command": "tour", "action": "start"}</code>
     * @return a JSON object with a {@code result}, and with {@code files} if any were saved
     */
    public String command(String json) {
        return Json.write(session.send(() -> Verbs.read(Verbs.parse(json.getBytes(StandardCharsets.UTF_8)))));
    }

    /**
     * Reads the metrics. Unlike other readings, this needs an open wall.
     *
     * @return what {@code GET /metrics} gives, in Prometheus's text format
     */
    public String metrics() {
        return session.app().metrics();
    }

    /**
     * Tells the listener how the wall stands, and then of each change.
     *
     * @param listener gets a thread of its own
     */
    public void addListener(WallListener listener) {
        session.listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Tells the listener no more. A call to it that is under way still finishes.
     *
     * @param listener if it was not added, nothing happens
     */
    public void removeListener(WallListener listener) {
        session.listeners.remove(listener);
    }

    /**
     * Takes leave of the cameras, frees all that the wall holds, and returns when that is done. Any thread may call,
     * any number of times, also from a listener. It does not wait for listeners.
     */
    @Override
    public void close() {
        session.close();
    }

    /** Describes a wall, and starts any number of them. One thread at a time may use it. */
    public static final class Builder {
        private static final int SMALLEST_SIDE = 64;
        private static final int LARGEST_SIDE = 16384;

        private final Map<String, String> variables = new HashMap<>(System.getenv());
        private @Nullable Path file;
        private String yaml = "";
        private boolean window;
        private boolean fullscreen;
        private @Nullable Size size;

        private Builder() {}

        /**
         * Takes the configuration from a file, in place of any text. The wall follows the file's changes.
         *
         * @param wallYaml it may leave out {@code cameras}
         * @return this
         */
        public Builder file(Path wallYaml) {
            file = Objects.requireNonNull(wallYaml, "wallYaml");
            return this;
        }

        /**
         * Takes the configuration from text, in place of any file. Relative paths start at the working folder.
         *
         * @param text as in wall.yaml; it may leave out {@code cameras}
         * @return this
         */
        public Builder yaml(String text) {
            yaml = Objects.requireNonNull(text, "text");
            file = null;
            return this;
        }

        /**
         * Sets what <code>${NAME}</code> stands for in YAML, over the process's environment. A password needs no
         * escaping this way.
         *
         * @param name without the braces
         * @param value taken as it is
         * @return this
         */
        public Builder variable(String name, String value) {
            variables.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(value, "value"));
            return this;
        }

        /**
         * Sets each screen's size. Without it, a headless one has 1920x1080 pixels, and a window most of its monitor.
         *
         * @param width from 64 to 16384
         * @param height likewise
         * @return this
         * @throws CamwallException if either is out of range
         */
        public Builder size(int width, int height) {
            if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > LARGEST_SIDE) {
                throw new CamwallException(
                        Reason.INVALID, "each side must be from " + SMALLEST_SIDE + " to " + LARGEST_SIDE, null);
            }
            size = new Size(width, height);
            return this;
        }

        /**
         * Gives each screen a window with the operator's keys and mouse. Closing a window closes the wall.
         *
         * @return this
         */
        public Builder window() {
            window = true;
            return this;
        }

        /**
         * Gives each screen a {@linkplain #window() window} that fills its monitor.
         *
         * @return this
         */
        public Builder fullscreen() {
            fullscreen = true;
            return window();
        }

        /**
         * Opens the wall on daemon threads of its own. A window on macOS needs {@link #run} instead.
         *
         * @return the wall, once it can draw
         * @throws CamwallException if the configuration has a mistake, or this machine cannot run the wall
         */
        public Camwall start() {
            Camwall wall = prepare(false);
            wall.session.start();
            return wall;
        }

        /**
         * Opens the wall and serves its windows on this thread, until it has closed. An interrupt does not close it.
         * On macOS, a window needs this call on the main thread of a JVM that has the flag {@code -XstartOnFirstThread}.
         *
         * @param whenOpen is given the wall on another thread. If it throws, the wall closes and this call fails.
         * @throws CamwallException as {@link #start} does, or if the wall fails later
         */
        public void run(Consumer<Camwall> whenOpen) {
            Objects.requireNonNull(whenOpen, "whenOpen");
            Camwall wall = prepare(true);
            wall.session.runHere(() -> whenOpen.accept(wall));
        }

        private Camwall prepare(boolean onCallersThread) {
            if (window && !onCallersThread && System.getProperty("os.name").startsWith("Mac")) {
                throw new CamwallException(
                        Reason.IMPOSSIBLE, "on macOS, a window needs run() on the main thread, not start()", null);
            }
            ConfigLoader loader = ConfigLoader.forProgram(variables, BuiltInEffects.ofEffects());
            try {
                WallConfig config = file == null ? loader.fromText(yaml) : loader.load(file);
                ConfigSource source = file == null ? null : new ConfigSource(file, loader);
                WindowOptions windows = new WindowOptions(!window, fullscreen, false, size, null);
                return new Camwall(new Session(config, source, new RunOptions(windows, null, null, true)), loader);
            } catch (ConfigException wrong) {
                throw new CamwallException(Reason.INVALID, wrong.getMessage(), null);
            }
        }
    }
}
