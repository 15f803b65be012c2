package dev.camwall.client.api.finding;

import dev.camwall.client.camera.probe.CameraTrial;
import dev.camwall.client.camera.probe.Findings.Measures;
import dev.camwall.client.camera.probe.Result;
import dev.camwall.media.stream.StreamFault;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What came of trying a camera, as JSON.
 *
 * @param jpeg in Base64
 */
record TrialReport(
        Outcome main, @Nullable Outcome sub, @Nullable String jpeg) {
    private static final Pattern FINGERPRINT = Pattern.compile("set fingerprint: \"([^\"]+)\"");

    /**
     * One stream's.
     *
     * @param error null if it plays
     * @param fingerprint of a certificate that was refused
     */
    record Outcome(
            @Nullable String error,
            boolean wantsLogin,
            @Nullable String fingerprint,
            @Nullable String format,
            List<String> advice) {}

    static TrialReport of(CameraTrial trial) {
        Result sub = trial.sub();
        byte[] jpeg = trial.jpeg();
        return new TrialReport(
                outcomeOf(trial.main()),
                sub == null ? null : outcomeOf(sub),
                jpeg == null ? null : Base64.getEncoder().encodeToString(jpeg));
    }

    /** Of a camera that could not be saved, and so was not dialled. */
    static TrialReport refused(String why, boolean wantsLogin) {
        return new TrialReport(new Outcome(why, wantsLogin, null, null, List.of()), null, null);
    }

    private static Outcome outcomeOf(Result result) {
        StreamFault fault = result.findings().fault();
        Measures measures = result.findings().measures();
        return new Outcome(
                fault == null ? null : result.target().url().maskIn(fault.message()),
                fault != null && fault.cause().isLogin(),
                fault == null || fault.cause() != StreamFault.Cause.TLS ? null : fingerprintIn(fault.detail()),
                measures == null
                        ? null
                        : measures.codec().id() + " " + measures.picture().width() + "x"
                                + measures.picture().height(),
                Stream.concat(result.findings().notes().stream(), result.advice().stream())
                        .toList());
    }

    private static @Nullable String fingerprintIn(String detail) {
        return FINGERPRINT
                .matcher(detail)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse(null);
    }
}
