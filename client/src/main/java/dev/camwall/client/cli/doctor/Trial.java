package dev.camwall.client.cli.doctor;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.renderer.handover.RenderPath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One wall to try.
 *
 * @param decoder null for the one that a wall would choose, like the renderer
 * @param port of the simulator that serves the {@link Footage}
 * @param fills whether to find how many streams fit, in place of timing one
 */
public record Trial(
        boolean window,
        @Nullable RenderPath renderer,
        @Nullable Backend decoder,
        int port,
        boolean fills) {
    public static final String FLAG = "--trial";

    private static final String AUTO = "auto";

    /** One word, which no system's quoting can spoil. */
    String toArgument() {
        return window + "," + Objects.toString(renderer, AUTO) + "," + Objects.toString(decoder, AUTO) + "," + port
                + "," + fills;
    }

    public static Trial parse(String argument) {
        String[] parts = argument.split(",", -1);
        return new Trial(
                Boolean.parseBoolean(parts[0]),
                parts[1].equals(AUTO) ? null : RenderPath.valueOf(parts[1]),
                parts[2].equals(AUTO) ? null : Backend.valueOf(parts[2]),
                Integer.parseInt(parts[3]),
                Boolean.parseBoolean(parts[4]));
    }
}
