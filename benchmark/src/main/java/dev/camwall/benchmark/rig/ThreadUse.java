package dev.camwall.benchmark.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** What some threads have used, by Linux's count. A wake-up is each time that one has gone to sleep by itself. */
public record ThreadUse(long cpuNanos, long wakeUps) {
    public static final ThreadUse NONE = new ThreadUse(0, 0);

    private static final String SLEEPS = "voluntary_ctxt_switches:";

    /** A thread's folder in {@code /proc}, and its name without a number at the end. */
    public record Task(Path folder, String name) {}

    /** Of each living thread of a process. */
    public static Map<Task, ThreadUse> of(long pid) throws IOException {
        Map<Task, ThreadUse> uses = new HashMap<>();
        try (Stream<Path> threads = Files.list(Path.of("/proc", String.valueOf(pid), "task"))) {
            for (Path thread : threads.toList()) {
                try {
                    String name = Files.readString(thread.resolve("comm")).replaceAll("[-#\\d\\s]+$", "");
                    uses.put(new Task(thread, name), read(thread));
                } catch (IOException ended) {
                    // It has ended since it was listed.
                }
            }
        }
        return uses;
    }

    private static ThreadUse read(Path thread) throws IOException {
        return new ThreadUse(
                Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ")[0]),
                Files.readAllLines(thread.resolve("status")).stream()
                        .filter(line -> line.startsWith(SLEEPS))
                        .mapToLong(line ->
                                Long.parseLong(line.substring(SLEEPS.length()).strip()))
                        .sum());
    }

    public ThreadUse plus(ThreadUse other) {
        return new ThreadUse(cpuNanos + other.cpuNanos, wakeUps + other.wakeUps);
    }

    public ThreadUse since(ThreadUse earlier) {
        return new ThreadUse(cpuNanos - earlier.cpuNanos, wakeUps - earlier.wakeUps);
    }
}
