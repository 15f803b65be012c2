package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.VirtualScreen;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Keys and mouse. One process gives all inputs, since starting one takes longer than the wall does to reply. */
final class Xdotool {
    private final OutputStream inputs;

    /** It ends with the group. */
    Xdotool(VirtualScreen screen, ProcessGroup processes) throws IOException {
        inputs = processes
                .launch(new Argv("xdotool -").list(), Map.of("DISPLAY", screen.display()))
                .getOutputStream();
    }

    void send(String input) throws IOException {
        inputs.write((input + "\n").getBytes(StandardCharsets.US_ASCII));
        inputs.flush();
    }

    /** In milliseconds. */
    double time(String input, BooleanSupplier isShown) throws IOException {
        return Stopwatch.untilShown(input, () -> send(input), isShown);
    }
}
