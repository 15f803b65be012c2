package dev.camwall.client.cli.probe;

import dev.camwall.client.api.Json;
import dev.camwall.client.camera.probe.Advice;
import dev.camwall.client.camera.probe.Findings;
import dev.camwall.client.camera.probe.Probe;
import dev.camwall.client.camera.probe.Result;
import dev.camwall.client.camera.probe.Result.Target;
import dev.camwall.client.camera.source.Sources;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.protocol.net.Network;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Probes every stream of some cameras, several at once, and reports in their order. */
public final class Survey {
    private static final int AT_ONCE = 8;

    private final List<Result> results;
    private final Map<Target, EventListing> events;
    private final Map<Target, ArchiveReport> archives;

    private Survey(List<Result> results, Map<Target, EventListing> events, Map<Target, ArchiveReport> archives) {
        this.results = results;
        this.events = events;
        this.archives = archives;
    }

    /** {@code progress} gets a line as each stream ends, or for a lone one as its video begins. */
    public static Survey of(List<CameraConfig> cameras, PrintWriter progress) {
        List<Target> targets =
                cameras.stream().flatMap(camera -> Target.of(camera).stream()).toList();
        ExecutorService threads =
                Executors.newFixedThreadPool(AT_ONCE, new DefaultThreadFactory("camwall-probe", true));
        // One network, so that one lock-out guard counts all the refusals of a device.
        try (Network network = new Network(1, NanoClock.SYSTEM);
                Decoders decoders = Decoders.software()) {
            Sources sources = new Sources(network);
            AtomicInteger done = new AtomicInteger();
            boolean alone = targets.size() == 1;
            Runnable onVideo = alone
                    ? () -> progress.println("Video is arriving. Waiting for a key frame, then measuring.")
                    : () -> {};
            List<CompletableFuture<Result>> running = new ArrayList<>();
            // Every source is made first, since the guard shares the tries among the streams that it knows.
            Map<Target, StreamSource> sourceOf = new HashMap<>();
            targets.forEach(target -> sourceOf.put(target, sources.single(target.camera(), target.url())));
            Function<Target, Result> probe =
                    target -> probe(target, Objects.requireNonNull(sourceOf.get(target)), decoders, onVideo);
            for (Target target : targets) {
                running.add(CompletableFuture.supplyAsync(() -> probe.apply(target), threads)
                        .thenApply(result -> {
                            if (!alone) {
                                progress.println("[" + done.incrementAndGet() + "/" + targets.size() + "] "
                                        + target.title() + (result.isOk() ? ": ok" : ": failed"));
                            }
                            return result;
                        }));
            }
            List<Result> results = running.stream().map(CompletableFuture::join).toList();
            return new Survey(
                    results.stream()
                            .map(result ->
                                    result.wasDeviceFull() && !alone ? again(result.target(), probe, progress) : result)
                            .toList(),
                    EventListing.of(results, sources),
                    tryArchives(cameras, sources, threads));
        } finally {
            threads.shutdownNow();
        }
    }

    /** By each camera's main stream. */
    private static Map<Target, ArchiveReport> tryArchives(
            List<CameraConfig> cameras, Sources sources, Executor threads) {
        Map<Target, CompletableFuture<ArchiveReport>> running = new HashMap<>();
        for (CameraConfig camera : cameras) {
            sources.archive(camera)
                    .ifPresent(archive -> running.put(
                            Target.of(camera).get(0),
                            CompletableFuture.supplyAsync(
                                    () -> ArchiveReport.of(
                                            Objects.requireNonNull(camera.archive()), archive, Instant.now()),
                                    threads)));
        }
        Map<Target, ArchiveReport> reports = new HashMap<>();
        running.forEach((target, report) -> reports.put(target, report.join()));
        return reports;
    }

    /** The other probes may be what filled the device. */
    private static Result again(Target target, Function<Target, Result> probe, PrintWriter progress) {
        progress.println(target.title() + ": the device was full; trying it alone");
        Result result = probe.apply(target);
        List<String> advice = new ArrayList<>(result.advice());
        if (result.isOk()) {
            advice.add(
                    "The device refused this stream while others played. Raise its limit of viewers, or use a relay.");
        }
        return new Result(target, result.findings(), advice);
    }

    private static Result probe(Target target, StreamSource source, Decoders decoders, Runnable onVideo) {
        try {
            Findings findings =
                    new Probe(decoders, NanoClock.SYSTEM, Probe.Patience.USUAL, onVideo, frame -> {}).run(source);
            return new Result(target, findings, Advice.on(target, findings));
        } catch (InterruptedException exiting) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private EventListing eventsOf(Result result) {
        return events.getOrDefault(result.target(), EventListing.NONE);
    }

    public boolean isAllOk() {
        return results.stream().allMatch(Result::isOk)
                && archives.values().stream().allMatch(ArchiveReport::ok);
    }

    public void printText(boolean verbose, PrintWriter out) {
        for (Result result : results) {
            TextReport.print(result, verbose, out);
            eventsOf(result).print(out);
            Optional.ofNullable(archives.get(result.target())).ifPresent(archive -> archive.print(out));
            out.println();
        }
        long playing = results.stream().filter(Result::isOk).count();
        out.println(
                results.size() > 1
                        ? playing + " of " + results.size() + " streams play."
                        : playing == 1 ? "It plays." : "It does not play.");
        if (!archives.isEmpty()) {
            long working = archives.values().stream().filter(ArchiveReport::ok).count();
            out.println(working + " of " + archives.size() + " archives answer.");
        }
    }

    public void printJson(boolean asList, boolean verbose, PrintWriter out) {
        List<StreamReport> reports = results.stream()
                .map(result -> StreamReport.of(result, eventsOf(result), archives.get(result.target()), verbose))
                .toList();
        out.println(Json.write(asList ? reports : reports.get(0)));
    }
}
