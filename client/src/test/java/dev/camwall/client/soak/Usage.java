package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a process holds, as Linux tells it. {@code files} counts every descriptor, the sockets too. */
record Usage(long residentBytes, long threads, long sockets, long files) {
    static Usage of(long pid) throws IOException {
        Path process = Path.of("/proc", String.valueOf(pid));
        List<String> targets = new ArrayList<>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(process.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    targets.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException expected) {
                    // It was closed after the listing.
                }
            }
        }
        String status = Files.readString(process.resolve("status"));
        long sockets =
                targets.stream().filter(target -> target.startsWith("socket:")).count();
        return new Usage(field(status, "VmRSS") * 1024, field(status, "Threads"), sockets, targets.size());
    }

    /** Of each figure by itself. */
    static Usage median(List<Usage> samples) {
        return new Usage(
                median(samples, Usage::residentBytes),
                median(samples, Usage::threads),
                median(samples, Usage::sockets),
                median(samples, Usage::files));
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
