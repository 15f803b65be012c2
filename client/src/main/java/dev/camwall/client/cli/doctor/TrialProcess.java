package dev.camwall.client.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.api.Json;
import dev.camwall.media.base.ChildJvm;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has a trial run by a process of its own, since a faulty driver may crash or hang whatever loads it. */
final class TrialProcess {
    private static final int CHECK_SECONDS = 45;
    private static final int FILL_SECONDS = 150;
    private static final int MOST_LOG_LINES = 8;
    private static final Pattern TROUBLE =
            Pattern.compile("\\S+ \\S+ (?:WARN|ERROR) (.*)|(?!\\d{4}-|\"?camwall-)(\\S.*)");

    /** The process has this one's flags, but for those that would take its ports or leave files. */
    private static final Pattern NOT_INHERITED =
            Pattern.compile("-agent|-javaagent|-Xrunjdwp|-Dcom\\.sun\\.management|-XX:StartFlightRecording");

    private final Class<?> entry;

    TrialProcess(Class<?> entry) {
        this.entry = entry;
    }

    /** The process does not outlive this call, even if that is interrupted. */
    TrialResult run(Trial trial) throws InterruptedException {
        Process child;
        try {
            child = builder(trial).start();
        } catch (IOException failed) {
            return TrialResult.failed("no process could be started (" + failed.getMessage() + ")");
        }
        try {
            CompletableFuture<String> out = read(child.getInputStream());
            CompletableFuture<String> log = read(child.getErrorStream());
            int seconds = trial.filling() != null ? FILL_SECONDS : CHECK_SECONDS;
            if (!child.waitFor(seconds, TimeUnit.SECONDS)) {
                return TrialResult.failed(TrialResult.OUT_OF_TIME + " after " + seconds + " s");
            }
            return result(out.join(), child.exitValue()).withLog(troubles(log.join()));
        } finally {
            child.destroyForcibly();
        }
    }

    private ProcessBuilder builder(Trial trial) {
        List<String> flags = new ArrayList<>();
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag ->
                        flag.startsWith("-") && !NOT_INHERITED.matcher(flag).lookingAt())
                .forEach(flags::add);
        flags.addAll(List.of("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"));
        return ChildJvm.builder(flags, entry, "doctor", Trial.FLAG, trial.toArgument());
    }

    private static CompletableFuture<String> read(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException ended) {
                        return "";
                    }
                },
                task -> new Thread(task, "camwall-doctor").start());
    }

    /** A driver may print too. */
    private static TrialResult result(String out, int status) {
        return out.lines()
                .filter(line -> line.startsWith("{\"failure\""))
                .flatMap(line -> Json.parse(line.getBytes(UTF_8)).stream())
                .map(json -> Json.read(json, TrialResult.class))
                .findFirst()
                .orElseGet(() -> TrialResult.failed("it crashed with status " + status + ", most likely in a driver"));
    }

    /** The wall's warnings and errors, and whatever a library printed, without the stacks of threads. */
    private static List<String> troubles(String log) {
        return log.lines()
                .map(TROUBLE::matcher)
                .filter(Matcher::matches)
                .map(line -> Anonymous.of(Objects.requireNonNullElse(line.group(1), line.group(2))))
                .distinct()
                .limit(MOST_LOG_LINES)
                .toList();
    }
}
