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
 * @param filling to find how many of its streams fit, in place of timing one
 */
public record Trial(
        boolean window,
        @Nullable RenderPath renderer,
        @Nullable Backend decoder,
        int port,
        @Nullable Footage filling) {
    public static final String FLAG = "--trial";

    private static final String AUTO = "auto";

    /** One word, which no system's quoting can spoil. */
    String toArgument() {
        return window + "," + Objects.toString(renderer, AUTO) + "," + Objects.toString(decoder, AUTO) + "," + port
                + "," + Objects.toString(filling, "");
    }

    public static Trial parse(String argument) {
        String[] parts = argument.split(",", -1);
        return new Trial(
                Boolean.parseBoolean(parts[0]),
                parts[1].equals(AUTO) ? null : RenderPath.valueOf(parts[1]),
                parts[2].equals(AUTO) ? null : Backend.valueOf(parts[2]),
                Integer.parseInt(parts[3]),
                parts[4].isEmpty() ? null : Footage.valueOf(parts[4]));
    }
}
