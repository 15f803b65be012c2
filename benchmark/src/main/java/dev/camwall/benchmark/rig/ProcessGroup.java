package dev.camwall.benchmark.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Processes that share a scratch folder and a log. They end when this closes, or when the benchmark does. */
public final class ProcessGroup implements AutoCloseable {
    private static final long GRACE_SECONDS = 3;
    private static final int QUOTED_LINES = 5;

    private final Path folder;
    private final List<Process> started = new CopyOnWriteArrayList<>();
    private final Thread hook = new Thread(this::end);

    public ProcessGroup() throws IOException {
        this(Path.of(System.getProperty("java.io.tmpdir")));
    }

    ProcessGroup(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, "camwall-bench");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Writes a program's standard input. */
    public interface Input {
        void writeTo(OutputStream input) throws IOException;
    }

    public Process start(List<String> command, Map<String, String> environment) throws IOException {
        Process process = launch(command, environment);
        process.getOutputStream().close();
        return process;
    }

    /** Its standard input stays open, for the caller to write and close. */
    public Process launch(List<String> command, Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(file("log").toFile()));
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("XDG_STATE_HOME", folder.toString());
        builder.environment().putAll(environment);
        Process process = builder.start();
        started.add(process);
        return process;
    }

    public void run(List<String> command) throws IOException {
        feed(command, input -> {});
    }

    /** Runs a program to its end. */
    public void feed(List<String> command, Input writer) throws IOException {
        Process process = launch(command, Map.of());
        try (OutputStream input = process.getOutputStream()) {
            writer.writeTo(input);
        } catch (IOException closed) {
            throw failure(command.get(0) + " stopped reading");
        }
        if (process.onExit().join().exitValue() != 0) {
            throw failure(command.get(0) + " failed");
        }
    }

    /** Waits for the pattern in the log, and returns its first group. */
    public String await(String regex) throws IOException {
        Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
        while (true) {
            Matcher found = pattern.matcher(log());
            if (found.find()) {
                return found.group(1);
            }
            requireAlive();
            MonotonicClock.sleep(0.01);
        }
    }

    public void requireAlive() throws IOException {
        if (!started.stream().allMatch(Process::isAlive)) {
            throw failure("a program ended early");
        }
    }

    public String log() throws IOException {
        return new String(Files.readAllBytes(file("log")), UTF_8);
    }

    private IOException failure(String what) throws IOException {
        List<String> lines = log().lines().toList();
        return new IOException(what + ":\n"
                + String.join("\n", lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size())));
    }

    public List<Long> pids() {
        return started.stream().map(Process::pid).toList();
    }

    public double cpuSeconds() {
        return started.stream()
                        .flatMap(process -> process.info().totalCpuDuration().stream())
                        .mapToLong(Duration::toMillis)
                        .sum()
                / 1e3;
    }

    /** Of all the benchmark's programs that have ended. */
    public static double cpuSecondsOfEnded() {
        try {
            String stat = Files.readString(Path.of("/proc/self/stat"));
            // The fields after the name, of which these are cutime and cstime, in hundredths of a second.
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
            return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / 100.0;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    public double residentMebibytes() throws IOException {
        return mebibytes("status", "VmRSS");
    }

    /**
     * Ends them, and gives the proportional set size that they had. The benchmark shares the pages of Java and FFmpeg
     * with camwall, which would flatter it, so the benchmark's part of those counts too.
     */
    public double endAndWeighMebibytes() throws IOException {
        double theirs = mebibytes("smaps_rollup", "Pss");
        double oursShared = mebibytes("self", "smaps_rollup", "Pss_File");
        stop();
        return theirs + mebibytes("self", "smaps_rollup", "Pss_File") - oursShared;
    }

    private double mebibytes(String table, String field) throws IOException {
        double sum = 0;
        for (Process process : started) {
            sum += mebibytes(String.valueOf(process.pid()), table, field);
        }
        return sum;
    }

    private static double mebibytes(String process, String table, String field) throws IOException {
        Matcher kibibytes = Pattern.compile("(?m)^" + field + ":\\s+(\\d+)")
                .matcher(Files.readString(Path.of("/proc", process, table)));
        if (!kibibytes.find()) {
            throw new IOException("process " + process + " has no " + field);
        }
        return Long.parseLong(kibibytes.group(1)) / 1024.0;
    }

    private void stop() {
        // chromedriver leaves its browser running.
        List<ProcessHandle> all = started.stream()
                .flatMap(process -> Stream.concat(Stream.of(process.toHandle()), process.children()))
                .toList();
        all.forEach(ProcessHandle::destroy);
        CompletableFuture.allOf(all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private void end() {
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(hook);
        end();
    }
}
