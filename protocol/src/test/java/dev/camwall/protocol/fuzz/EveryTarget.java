package dev.camwall.protocol.fuzz;

import dev.camwall.protocol.av1.Av1Fuzz;
import dev.camwall.protocol.discovery.OnvifFuzz;
import dev.camwall.protocol.jpeg.JpegFuzz;
import dev.camwall.protocol.mjpeg.BodyFuzz;
import dev.camwall.protocol.nal.PacketFuzz;
import dev.camwall.protocol.payload.OtherVideoFuzz;
import dev.camwall.protocol.payload.SoundFuzz;
import dev.camwall.protocol.rtsp.ConversationFuzz;
import dev.camwall.protocol.rtsp.StrayBytesFuzz;
import dev.camwall.protocol.rtsp.TextFuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** All fuzz targets as one, since starting the fuzzer costs more than a short run. The first byte picks the target. */
public final class EveryTarget {
    /** {@code mostRuns} keeps a slow target from taking the time of the quick ones. */
    record Target(Class<?> type, Consumer<byte[]> entry, int mostRuns) {
        String name() {
            return type.getSimpleName();
        }

        @Override
        public String toString() {
            return name();
        }
    }

    static final List<Target> TARGETS = List.of(
            new Target(TextFuzz.class, TextFuzz::fuzzerTestOneInput, 3000),
            new Target(ConversationFuzz.class, ConversationFuzz::fuzzerTestOneInput, 2000),
            new Target(StrayBytesFuzz.class, StrayBytesFuzz::fuzzerTestOneInput, 1000),
            new Target(PacketFuzz.class, PacketFuzz::fuzzerTestOneInput, 5000),
            new Target(JpegFuzz.class, JpegFuzz::fuzzerTestOneInput, 5000),
            new Target(Av1Fuzz.class, Av1Fuzz::fuzzerTestOneInput, 5000),
            new Target(OtherVideoFuzz.class, OtherVideoFuzz::fuzzerTestOneInput, 3000),
            new Target(SoundFuzz.class, SoundFuzz::fuzzerTestOneInput, 5000),
            new Target(BodyFuzz.class, BodyFuzz::fuzzerTestOneInput, 5000),
            new Target(OnvifFuzz.class, OnvifFuzz::fuzzerTestOneInput, 400));

    private static final int[] RUNS = new int[TARGETS.size()];

    private EveryTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            return;
        }
        int index = Math.floorMod(bytes[0], TARGETS.size());
        Target target = TARGETS.get(index);
        if (RUNS[index] == target.mostRuns()) {
            return;
        }
        byte[] input = Arrays.copyOfRange(bytes, 1, bytes.length);
        RUNS[index]++;
        try {
            target.entry().accept(input);
        } catch (RuntimeException | Error finding) {
            // The fuzzer's own copy has the first byte too.
            Files.write(Files.createDirectories(Path.of("..", target.name())).resolve("finding"), input);
            throw finding;
        }
    }

    public static void fuzzerTearDown() {
        for (int i = 0; i < RUNS.length; i++) {
            System.err.println(TARGETS.get(i) + " ran " + RUNS[i] + " times");
        }
    }
}
