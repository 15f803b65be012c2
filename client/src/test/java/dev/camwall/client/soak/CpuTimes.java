package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Linux's counters of time, in milliseconds.
 *
 * @param running each of the wall's threads on a core, by its name and ID
 * @param waiting each of them ready to run, with no core free
 * @param machine all programs on a core
 * @param stolen the cores held back by a hypervisor
 */
record CpuTimes(Map<String, Double> running, Map<String, Double> waiting, double machine, double stolen) {
    private static final double TICK_MILLIS = 10;

    static CpuTimes of(long pid) throws IOException {
        Map<String, Double> running = new HashMap<>();
        Map<String, Double> waiting = new HashMap<>();
        Map<String, String> names = Usage.ofEachThread(pid, "comm");
        Usage.ofEachThread(pid, "schedstat").forEach((id, text) -> {
            String thread = names.get(id) + id;
            String[] nanos = text.split(" ", -1);
            running.put(thread, Double.parseDouble(nanos[0]) / 1e6);
            waiting.put(thread, Double.parseDouble(nanos[1]) / 1e6);
        });
        String[] ticks = Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +", -1);
        double busy = 0;
        for (int column : new int[] {1, 2, 3, 6, 7}) {
            busy += Double.parseDouble(ticks[column]);
        }
        return new CpuTimes(running, waiting, TICK_MILLIS * busy, TICK_MILLIS * Double.parseDouble(ticks[8]));
    }

    /** Of the threads whose names begin so. */
    double ranSince(CpuTimes earlier, String name) {
        return gain(running, earlier.running, name);
    }

    double waitedSince(CpuTimes earlier) {
        return gain(waiting, earlier.waiting, "");
    }

    private static double gain(Map<String, Double> now, Map<String, Double> earlier, String name) {
        return now.entrySet().stream()
                .filter(thread -> thread.getKey().startsWith(name))
                .mapToDouble(thread -> thread.getValue() - earlier.getOrDefault(thread.getKey(), 0.0))
                .sum();
    }
}
