package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.RecordedMonth;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What MediaMTX itself takes, with no wall running: the least that a wall could ask of it, for all cameras at once. */
public final class BareRequests {
    private BareRequests() {}

    /** Each reply has the frames from a key frame to just after the instant. */
    public static Figures jump(RecordedMonth month, int cameras, int count) {
        double cpu = month.cpuSeconds();
        return JumpTrial.figuresOf(month.instants(count).stream()
                        .mapToDouble(at ->
                                millisOf(cameras, camera -> month.request("get", camera) + "&duration=0.1&start=" + at))
                        .toArray())
                .with(Figure.RECORDER_CPU_TIME, 1e3 * (month.cpuSeconds() - cpu) / count);
    }

    public static Figures listMonth(RecordedMonth month, int cameras) {
        return new Figures().with(Figure.DRAWN, millisOf(cameras, camera -> month.request("list", camera)));
    }

    private static double millisOf(int cameras, IntFunction<String> url) {
        double start = MonotonicClock.now();
        List<CompletableFuture<String>> replies = IntStream.range(0, cameras)
                .mapToObj(camera -> CompletableFuture.supplyAsync(
                        () -> Http.get(url.apply(camera)), work -> new Thread(work).start()))
                .toList();
        replies.forEach(CompletableFuture::join);
        return 1e3 * (MonotonicClock.now() - start);
    }
}
