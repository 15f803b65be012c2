package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a process holds, as Linux tells it.
 *
 * @param files every descriptor but those of shared memory, the sockets too
 * @param segments of shared memory: its tiles' buffers, open or mapped, and the System V segments that it has made
 */
record Usage(long residentBytes, long threads, long sockets, long files, long segments) {
    private static final String MEMFD = "/memfd:";

    static Usage of(long pid) throws IOException {
        List<String> targets = descriptors(pid);
        String status = Files.readString(Path.of("/proc/" + pid + "/status"));
        long sockets =
                targets.stream().filter(target -> target.startsWith("socket:")).count();
        long open = targets.stream().filter(target -> target.contains(MEMFD)).count();
        long mapped = Files.readAllLines(Path.of("/proc/" + pid + "/maps")).stream()
                .filter(line -> line.contains(MEMFD))
                .count();
        long systemV = Files.readAllLines(Path.of("/proc/sysvipc/shm")).stream()
                .filter(line -> line.strip().split(" +", -1)[4].equals(String.valueOf(pid)))
                .count();
        return new Usage(
                field(status, "VmRSS") * 1024,
                field(status, "Threads"),
                sockets,
                targets.size() - open,
                Math.max(open, mapped) + systemV);
    }

    /** Its threads and descriptors by name, one to a line. */
    static String describe(long pid) throws IOException {
        return Stream.concat(ofEachThread(pid, "comm").values().stream(), descriptors(pid).stream())
                .map(name -> name.strip().replaceFirst("\\[\\d+]", "") + "\n")
                .sorted()
                .collect(Collectors.joining());
    }

    /** The text of one of each thread's files, by the thread's ID. */
    static Map<String, String> ofEachThread(long pid, String file) throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
            for (Path thread : threads) {
                try {
                    texts.put(thread.getFileName().toString(), Files.readString(thread.resolve(file)));
                } catch (IOException expected) {
                    // It ended after the listing.
                }
            }
        }
        return texts;
    }

    private static List<String> descriptors(long pid) throws IOException {
        List<String> targets = new ArrayList<>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/" + pid + "/fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    targets.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException expected) {
                    // It was closed after the listing.
                }
            }
        }
        return targets;
    }

    /** Of each figure by itself. */
    static Usage median(List<Usage> samples) {
        return new Usage(
                median(samples, Usage::residentBytes),
                median(samples, Usage::threads),
                median(samples, Usage::sockets),
                median(samples, Usage::files),
                median(samples, Usage::segments));
    }

    private static long median(List<Usage> samples, ToLongFunction<Usage> figure) {
        return samples.stream().mapToLong(figure).sorted().toArray()[samples.size() / 2];
    }

    private static long field(String status, String name) throws IOException {
        Matcher value = Pattern.compile(name + ":\\s+(\\d+)").matcher(status);
        if (!value.find()) {
            throw new IOException("The process has ended");
        }
        return Long.parseLong(value.group(1));
    }
}
