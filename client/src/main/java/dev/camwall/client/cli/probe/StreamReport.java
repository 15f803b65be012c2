package dev.camwall.client.cli.probe;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.camwall.client.camera.probe.Findings;
import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.client.camera.probe.Result;
import dev.camwall.media.stream.StreamFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One result as JSON, for a script. Every field but the exchange is always there, and null where it is unknown. */
record StreamReport(
        boolean ok,
        String name,
        String stream,
        String url,
        @Nullable String step,
        @Nullable String cause,
        @Nullable String error,
        @Nullable String codec,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Double fps,
        @Nullable Double bitsPerSecond,
        @Nullable Double keyFrameIntervalSeconds,
        @Nullable Boolean bFrames,
        List<StepTime> steps,
        List<String> notes,
        List<String> advice,
        @Nullable List<EventListing.Topic> events,
        @Nullable String eventsError,
        @Nullable ArchiveReport archive,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> exchange) {
    record StepTime(String step, long ms) {}

    static StreamReport of(Result result, EventListing events, @Nullable ArchiveReport archive, boolean verbose) {
        Findings findings = result.findings();
        StreamFault fault = findings.fault();
        Measures measures = findings.measures();
        return new StreamReport(
                result.isOk(),
                result.target().camera().name(),
                result.target().isSub() ? "sub" : "main",
                result.target().url().toString(),
                fault == null ? null : findings.lastStep().id(),
                fault == null ? null : fault.cause().id(),
                fault == null ? null : fault.message(),
                measures == null ? null : measures.codec().id(),
                measures == null ? null : measures.picture().width(),
                measures == null ? null : measures.picture().height(),
                measures == null ? null : rounded(measures.fps()),
                measures == null ? null : rounded(measures.bitsPerSecond()),
                measures == null ? null : rounded(measures.keyIntervalSeconds()),
                measures == null ? null : measures.reordered(),
                findings.steps().stream()
                        .map(timed -> new StepTime(timed.step().id(), timed.millis()))
                        .toList(),
                findings.notes(),
                result.advice(),
                events.topics(),
                events.error(),
                archive,
                verbose ? result.exchange() : null);
    }

    private static @Nullable Double rounded(@Nullable Double value) {
        return value == null ? null : (Double) ((double) Math.round(value * 100) / 100);
    }
}
