package dev.camwall.client.cli.probe;

import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of probing one stream. With a fault, the last step is the one that failed.
 *
 * @param measures null exactly when there is a fault
 * @param notes what went otherwise than asked, without stopping the picture
 */
record Findings(
        List<Timed> steps,
        @Nullable StreamFault fault,
        @Nullable Measures measures,
        List<String> notes,
        List<String> exchange) {
    record Timed(Step step, long millis) {}

    Step lastStep() {
        return steps.get(steps.size() - 1).step();
    }
}
