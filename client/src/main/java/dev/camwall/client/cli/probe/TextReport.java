package dev.camwall.client.cli.probe;

import dev.camwall.client.camera.probe.Findings;
import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.client.camera.probe.Result;
import dev.camwall.media.stream.StreamFault;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A result for a person. */
final class TextReport {
    private TextReport() {}

    static void print(Result result, boolean verbose, PrintWriter out) {
        Findings findings = result.findings();
        StreamFault fault = findings.fault();
        Measures measures = findings.measures();
        out.println(result.target().title() + "  " + result.target().url());
        if (verbose) {
            result.exchange().forEach(line -> out.println("    " + line));
        }
        for (int i = 0; i < findings.steps().size(); i++) {
            Findings.Timed timed = findings.steps().get(i);
            String outcome = fault != null && i == findings.steps().size() - 1 ? "FAILED  " + fault.message() : "ok";
            out.println(String.format(
                    Locale.ROOT, "  %-13s %6d ms  %s", timed.step().id().replace('_', ' '), timed.millis(), outcome));
        }
        if (measures != null) {
            out.println("  " + describe(measures));
        }
        findings.notes().forEach(line -> out.println("  Note: " + line));
        result.advice().forEach(line -> out.println("  " + (fault == null ? "Advice: " : "Try: ") + line));
    }

    private static String describe(Measures measures) {
        List<String> parts = new ArrayList<>();
        parts.add(measures.codec().id());
        parts.add(measures.picture().width() + "x" + measures.picture().height());
        if (measures.fps() != null && measures.bitsPerSecond() != null) {
            parts.add(String.format(
                    Locale.ROOT, "%.1f fps, %.0f kbit/s", measures.fps(), measures.bitsPerSecond() / 1000));
        }
        if (measures.hasOnlyKeys()) {
            return String.join(", ", parts);
        }
        parts.add(
                measures.keyIntervalSeconds() == null
                        ? String.format(Locale.ROOT, "no second key frame in %.0f s", measures.secondsSinceKey())
                        : String.format(Locale.ROOT, "a key frame every %.2f s", measures.keyIntervalSeconds()));
        return String.join(", ", parts);
    }
}
