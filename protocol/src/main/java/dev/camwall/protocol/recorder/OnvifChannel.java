package dev.camwall.protocol.recorder;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.Recording;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.playback.PlaybackRequest;
import dev.camwall.protocol.playback.RecorderChannel;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One camera's recordings on a Profile G device, which may keep one for it or one for each event. */
public final class OnvifChannel implements RecorderChannel {
    private static final Map<String, String> REQUIRE = Map.of("Require", "onvif-replay");

    /** A camera that keeps a recording for each event is not asked about the gaps in each. */
    private static final int MAX_HISTORIES = 16;

    private record Part(Recording recording, Span span) {}

    private final OnvifDevice device;
    private final Supplier<CompletableFuture<List<Recording>>> recordings;
    private final UnaryOperator<StreamAddress> route;
    private List<Recording> known = List.of();

    /** {@code route} gives the address to dial for one that the device has given. */
    public OnvifChannel(
            OnvifDevice device,
            Supplier<CompletableFuture<List<Recording>>> recordings,
            UnaryOperator<StreamAddress> route) {
        this.device = device;
        this.recordings = recordings;
        this.route = route;
    }

    private CompletableFuture<List<Recording>> list() {
        return recordings.get().thenApply(found -> known = found);
    }

    @Override
    public CompletableFuture<List<Span>> search(Span window, BooleanSupplier dropped) {
        return list().thenCompose(all -> {
            List<Recording> near = touching(all, window);
            if (near.size() > MAX_HISTORIES) {
                return completedFuture(near.stream()
                        .flatMap(each -> listedBounds(each).stream())
                        .toList());
            }
            return partsOf(near, window, dropped)
                    .thenApply(parts -> parts.stream().map(Part::span).toList());
        });
    }

    private List<Recording> touching(List<Recording> all, Span window) {
        return all.stream()
                .filter(each -> boundsOf(each).within(window).isPresent())
                .toList();
    }

    private CompletableFuture<List<Part>> partsOf(List<Recording> some, Span window, BooleanSupplier dropped) {
        List<Part> parts = new ArrayList<>();
        CompletableFuture<Void> done = completedFuture(null);
        for (Recording recording : some) {
            done = done.thenCompose(before -> spansOf(recording, window, dropped))
                    .thenAccept(spans -> spans.forEach(span -> parts.add(new Part(recording, span))));
        }
        return done.thenApply(last -> parts);
    }

    /** A device that gives no start state is silent about a quiet window, so it is asked from the recording's start. */
    private CompletableFuture<List<Span>> spansOf(Recording recording, Span window, BooleanSupplier dropped) {
        if (dropped.getAsBoolean()) {
            return completedFuture(List.of());
        }
        Span bounds = boundsOf(recording);
        return device.recordings().history(recording, window, dropped).thenCompose(history -> {
            if (!history.isEmpty()) {
                return completedFuture(history.spans(bounds));
            }
            Span longer = new Span(bounds.start().truncatedTo(ChronoUnit.SECONDS), window.end());
            return longer.start().isBefore(window.start())
                    ? spansOf(recording, longer, dropped)
                    : completedFuture(listedBounds(recording));
        });
    }

    private List<Span> listedBounds(Recording recording) {
        return recording.bounds().isPresent() ? List.of(boundsOf(recording)) : List.of();
    }

    private Span boundsOf(Recording recording) {
        return recording
                .bounds()
                .orElse(new Span(Instant.EPOCH, Collections.max(List.of(device.now(), Instant.EPOCH))));
    }

    @Override
    public CompletableFuture<PlaybackRequest> request(Span span, Frames frames) {
        Map<String, String> play = new HashMap<>(REQUIRE);
        play.put("Range", PlaybackRequest.rangeFrom(span.start()));
        play.put("Rate-Control", "no");
        if (frames == Frames.KEY_ONLY) {
            play.put("Frames", "intra");
        }
        // A seek into what is already listed need not wait for a search.
        boolean listed = known.stream()
                .anyMatch(each -> boundsOf(each).contains(span.start()) || (known.size() == 1 && each.growing()));
        return (listed ? completedFuture(known) : list())
                .thenCompose(all -> firstPart(all, span))
                .thenCompose(part -> locate(part.recording)
                        .thenApply(address -> new PlaybackRequest(
                                address.url(), REQUIRE, play, Duration.ZERO, Duration.ZERO, part.span.end())))
                .whenComplete((request, failure) -> known = failure == null ? known : List.of());
    }

    /** Replay passes over a recording's gaps. Where another recording may fill them, it is played only up to the next. */
    private CompletableFuture<Part> firstPart(List<Recording> all, Span span) {
        Part whole = new Part(holding(all, span.start()), span);
        List<Recording> rivals = boundsOf(whole.recording)
                .within(span)
                .map(own -> touching(all, own))
                .orElse(List.of());
        if (rivals.size() < 2 || rivals.size() > MAX_HISTORIES) {
            return completedFuture(whole);
        }
        return partsOf(rivals, span, () -> false)
                .thenApply(parts -> parts.stream()
                        .flatMap(part -> part.span.within(span).map(cut -> new Part(part.recording, cut)).stream())
                        .min(Comparator.comparing((Part part) -> part.span.start())
                                .thenComparing(part -> part.span.end(), Comparator.reverseOrder()))
                        .orElse(whole));
    }

    /** The first that has video after that time, or else the last. */
    private Recording holding(List<Recording> all, Instant time) {
        Comparator<Recording> byStart = Comparator.comparing(
                each -> Collections.max(List.of(time, boundsOf(each).start())));
        return all.stream()
                .filter(each -> boundsOf(each).end().isAfter(time))
                .min(byStart)
                .or(() -> all.stream()
                        .max(Comparator.comparing(each -> boundsOf(each).end())))
                .orElseThrow(
                        () -> new FaultException(Cause.NO_SUCH_STREAM, "the device has no recording of this camera"));
    }

    private CompletableFuture<StreamAddress> locate(Recording recording) {
        Service replay = Service.REPLAY;
        Tag setup = replay.field(
                "StreamSetup",
                Tag.of("tt:Stream", "RTP-Unicast"),
                Tag.of("tt:Transport", Tag.of("tt:Protocol", "RTSP")));
        return device.describe()
                .thenCompose(found -> device.call(found.services()
                        .request(replay, "GetReplayUri", setup, replay.field("RecordingToken", recording.token()))
                        .within(SoapRequest.WAKING_PATIENCE)))
                .thenApply(reply -> route.apply(StreamAddress.read(device.endpoint(), reply)));
    }

    @Override
    public boolean isOnvif() {
        return true;
    }
}
