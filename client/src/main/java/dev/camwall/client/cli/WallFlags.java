package dev.camwall.client.cli;

import dev.camwall.client.app.RunOptions;
import dev.camwall.client.wall.WindowOptions;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that {@code run}, {@code setup} and {@code demo} share. */
final class WallFlags {
    @Option(names = "--fullscreen", description = "Fill the primary monitor. F11 switches while running.")
    boolean fullscreen;

    @Option(
            names = "--kiosk",
            description =
                    "Fullscreen, with the pointer hidden, the screen kept awake, and no way to quit by key or mouse.")
    boolean kiosk;

    @Option(
            names = "--size",
            paramLabel = "WIDTHxHEIGHT",
            converter = Converters.ToSize.class,
            description = "The window's size. Default: most of the monitor, or 1920x1080 when headless.")
    @Nullable
    Size size;

    @Option(names = "--headless", description = "Draw without a window or a display.")
    boolean headless;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            converter = Converters.ToAddress.class,
            description = "Where metrics and the API are served. Default: http.listen, or 127.0.0.1:9464.")
    @Nullable
    ListenAddress listen;

    @Option(names = "--stats", description = "Print frames, drops and times every 2 s.")
    boolean stats;

    @Mixin
    LogFlag log;

    @Mixin
    Lifetime lifetime;

    @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Save the wall as it stands at exit.")
    @Nullable
    Path screenshot;

    @Option(
            names = "--decoder",
            paramLabel = "NAME",
            description =
                    "auto, software, cuda, vaapi, d3d11va, videotoolbox or v4l2m2m. Default: auto, which is the decoder of the GPU that draws the screen.")
    String decoder = "auto";

    @Option(
            names = "--renderer",
            paramLabel = "auto|shader|software",
            description = "Default: auto, which is shader on a GPU.")
    String renderer = "auto";

    /** Also refuses flags that cannot work, now rather than at the end of a long run. */
    RunOptions toOptions(CommandLine command) {
        if (fullscreen && headless) {
            throw new ParameterException(command, "--fullscreen needs a window, and --headless has none");
        }
        if (screenshot != null) {
            Path folder = screenshot.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(screenshot) || !Files.isDirectory(folder)) {
                throw new ParameterException(command, "--screenshot needs a file name in a folder that exists");
            }
        }
        RenderPath path = choose(RenderPath.values(), renderer, "--renderer", command);
        Backend backend = choose(Backend.values(), decoder, "--decoder", command);
        return new RunOptions(new WindowOptions(headless, fullscreen, kiosk, size, path), backend, listen, false);
    }

    /** Null for auto. */
    private static <E extends Enum<E>> @Nullable E choose(E[] choices, String text, String flag, CommandLine command) {
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(text)) {
                return choice;
            }
        }
        if (text.equalsIgnoreCase("auto")) {
            return null;
        }
        String names = Arrays.stream(choices).map(Enum::name).collect(Collectors.joining(" or "));
        throw new ParameterException(command, flag + " takes auto, " + names.toLowerCase(Locale.ROOT));
    }
}
