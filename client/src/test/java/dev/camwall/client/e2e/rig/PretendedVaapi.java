package dev.camwall.client.e2e.rig;

import dev.camwall.media.base.Named;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The VA-API driver in {@code src/test/c/vaapi}, built for one test. It paints {@link #COLOUR} and decodes nothing. */
public final class PretendedVaapi {
    /** As BT.601 has it. */
    public static final int COLOUR = 0xFF8800;

    private static final Path SOURCES = Path.of("src/test/c/vaapi").toAbsolutePath();
    private static final String GCC = "gcc -shared -fPIC -O1 -Wall -Wextra -Werror -Wno-unused-parameter"
            + " -U_FORTIFY_SOURCE -I/usr/include/libdrm";

    /** What can be wrong with the driver. Each has a number, and 0 mends it. */
    public enum DriverFault implements Named {
        /** It opens no more decoders. */
        REFUSE,
        FAIL_NON_KEY,
        /** Each decoder fails every picture whose number is a multiple of this. */
        FAIL_EVERY,
        /** Pictures are accepted, and the failure shows when they are copied back. */
        FAIL_SYNC,
        /** No picture ends until it is mended. */
        HANG,
        DECODE_MS,
        DOWNLOAD_MS,
        /** It has no surfaces of 10 bits. */
        NO_P010,
        /** It has no video processing. */
        NO_SCALING,
        FAIL_SCALING,
        /** It shrinks a whole surface, with the padding around the picture. */
        SCALE_PADDING,
        SCALE_NO_CHROMA,
        /** It picks samples and does not average them. */
        SCALE_BY_SKIPPING,
        FAIL_EXPORT,
        /** It says that the chroma is where the luma is. */
        EXPORT_WRONG_OFFSET,
        /** The pretended EGL lacks the extension. */
        NO_IMPORT,
        FAIL_IMPORT,
        /** EGL makes the image, and OpenGL does not take it. */
        FAIL_BINDING
    }

    private final Path folder;

    public PretendedVaapi(Rig rig) throws IOException {
        folder = Files.createDirectory(rig.file("vaapi"));
        rig.run(
                Map.of("from", SOURCES.toString(), "to", folder.toString()),
                "bash",
                "-ec",
                GCC + " -fvisibility=hidden -o \"$to/pretended_drv_video.so\" \"$from\"/driver/*.c\n" + GCC
                        + " -o \"$to/render_node.so\" \"$from/render_node.c\" -Wl,--no-as-needed -ldrm");
    }

    /** A program with these variables finds the driver. */
    public Map<String, String> environment() {
        return Map.of(
                "LD_PRELOAD", folder.resolve("render_node.so").toString(),
                "LIBVA_DRIVER_NAME", "pretended",
                "LIBVA_DRIVERS_PATH", folder.toString(),
                "PRETENDED_VA_FAULTS", folder.toString());
    }

    /** The same, and its EGL imports what the driver exports. */
    public Map<String, String> environmentWithImport(Rig rig) throws IOException {
        rig.run(
                Map.of("from", SOURCES.toString(), "to", folder.toString()),
                "bash",
                "-ec",
                GCC + " -Wl,-Bsymbolic -o \"$to/egl_import.so\" \"$from\"/{egl_import,driver/faults}.c");
        Map<String, String> variables = new HashMap<>(environment());
        variables.put("JAVA_OPTS", "-Dorg.lwjgl.egl.libname=" + folder.resolve("egl_import.so"));
        return variables;
    }

    /** The size of each surface that has been copied to the host, in order. */
    public List<String> downloads() throws IOException {
        Path noted = folder.resolve("downloads");
        String text = Files.exists(noted) ? Files.readString(noted) : "";
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    /** A headless wall of 640x360 that decodes on this driver. */
    public Camwall run(Rig rig, WallFile file, String... flags) throws IOException {
        Stream<String> own = Stream.of("--headless", "--size", "640x360", "--decoder", "vaapi");
        return Camwall.run(
                rig, environment(), file, Stream.concat(own, Stream.of(flags)).toArray(String[]::new));
    }

    /** Takes effect at the driver's next call. */
    public void inject(DriverFault fault, int number) throws IOException {
        Path whole = Files.writeString(folder.resolve("next"), String.valueOf(number));
        Files.move(whole, folder.resolve(fault.id()), StandardCopyOption.ATOMIC_MOVE);
    }
}
