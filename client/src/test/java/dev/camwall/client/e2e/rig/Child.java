package dev.camwall.client.e2e.rig;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process whose output goes to files, so that it never blocks on a pipe. */
public final class Child implements AutoCloseable {
    private static final long GRACE_SECONDS = 5;

    private final List<String> command;
    private final Path out;
    private final Path err;
    private final Process process;

    Child(List<String> command, Map<String, String> environment, Path folder) throws IOException {
        this.command = command;
        out = Files.createTempFile(folder, "child", ".out");
        err = Files.createTempFile(folder, "child", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // A JVM announces its option variables on standard error, which tests read.
        builder.environment()
                .keySet()
                .removeAll(
                        Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    public long pid() {
        return process.pid();
    }

    public String out() throws IOException {
        return new String(Files.readAllBytes(out), UTF_8);
    }

    public String err() throws IOException {
        return new String(Files.readAllBytes(err), UTF_8);
    }

    public String output() throws IOException {
        return out() + err();
    }

    /** Waits for the pattern in either output, and returns its first group. */
    public String awaitOutput(String regex) throws IOException {
        Pattern pattern = Pattern.compile(regex);
        eventually(
                () -> assertThat(!process.isAlive() || pattern.matcher(output()).find())
                        .as("%s prints %s", this, regex)
                        .isTrue());
        Matcher found = pattern.matcher(output());
        assertThat(found.find()).as("%s prints %s before it exits", this, regex).isTrue();
        return found.group(1);
    }

    /** Gives the process all of its standard input. */
    public void feed(String input) throws IOException {
        try (var stream = process.getOutputStream()) {
            stream.write(input.getBytes(UTF_8));
        }
    }

    /** Its standard input, for one that is fed as it runs. */
    public OutputStream input() {
        return process.getOutputStream();
    }

    /** Sends SIGTERM. */
    public void terminate() {
        process.destroy();
    }

    /** Waits for the end. */
    public int exitStatus() {
        return exitStatus(Patience.LIMIT);
    }

    public int exitStatus(Duration limit) {
        assertThat(endsWithin(limit.toSeconds())).as("%s exits", this).isTrue();
        return process.exitValue();
    }

    @Override
    public void close() {
        terminate();
        if (!endsWithin(GRACE_SECONDS)) {
            process.destroyForcibly().onExit().join();
        }
    }

    private boolean endsWithin(long seconds) {
        return process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public String toString() {
        return String.join(" ", command);
    }

    /** As a power cut would. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }
}
