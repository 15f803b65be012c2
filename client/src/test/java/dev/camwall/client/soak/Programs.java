package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts programs, each with a log of its name in the folder, and ends them when this process ends. */
final class Programs {
    private static final long LIMIT_SECONDS = 90;

    private final Path folder;
    private final Deque<Process> running = new ConcurrentLinkedDeque<>();

    Programs(Path folder) {
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> running.forEach(Programs::end)));
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Process start(String name, Map<String, String> environment, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(file(name + ".log").toFile());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        running.removeIf(earlier -> !earlier.isAlive());
        running.push(process);
        return process;
    }

    /** Runs a tool that must succeed, and returns its output. */
    String run(String name, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        Process tool = start(name, environment, command);
        if (!tool.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS) || tool.exitValue() != 0) {
            throw new IOException(name + " failed: " + log(name));
        }
        return log(name);
    }

    String log(String name) throws IOException {
        return Files.readString(file(name + ".log"));
    }

    /** Waits for the pattern in the program's log, and returns its first group. */
    String await(String name, String regex) throws IOException, InterruptedException {
        for (int tenths = 0; tenths < LIMIT_SECONDS * 10; tenths++) {
            Matcher found = Pattern.compile(regex).matcher(log(name));
            if (found.find()) {
                return found.group(1);
            }
            Thread.sleep(100);
        }
        throw new IOException(name + " did not start: " + log(name));
    }

    /** Sends SIGTERM, then SIGKILL if that is ignored, and returns the exit status. */
    static int end(Process process) {
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
        return process.destroyForcibly().onExit().join().exitValue();
    }
}
