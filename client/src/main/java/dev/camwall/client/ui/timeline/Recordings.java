package dev.camwall.client.ui.timeline;

import dev.camwall.client.replay.CameraArchive;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where some cameras have video, within a window of time that moves. A recorder that is slow or fails costs only its camera. */
final class Recordings {
    private record Search(CameraArchive archive, @Nullable WindowQuery<Span> ofRecorder) {
        void close() {
            if (ofRecorder != null) {
                ofRecorder.close();
            }
        }
    }

    /** Meanwhile the ring stands for the newest video. */
    private static final Duration FRESHEST = Duration.ofSeconds(10);

    private final PastSources sources;
    private final Map<String, Search> searches = new HashMap<>();

    Recordings(PastSources sources) {
        this.sources = sources;
    }

    /** Call in each round. */
    void follow(List<String> cameras, Span window, ScreenState state) {
        searches.entrySet().removeIf(entry -> {
            boolean outdated = !cameras.contains(entry.getKey())
                    || !sources.archives().find(entry.getKey()).equals(Optional.of(entry.getValue().archive));
            if (outdated) {
                entry.getValue().close();
            }
            return outdated;
        });
        for (String camera : cameras) {
            sources.archives()
                    .find(camera)
                    .ifPresent(archive -> searches.computeIfAbsent(camera, any -> open(archive)));
        }
        searches.values().stream()
                .flatMap(search -> Stream.ofNullable(search.ofRecorder))
                .forEach(query -> query.follow(window, state.now().toInstant(), state.nowNanos()));
    }

    private Search open(CameraArchive archive) {
        return new Search(
                archive,
                archive.recorder()
                        .map(recorder -> new WindowQuery<>(recorder::spans, FRESHEST, sources.wallThread()))
                        .orElse(null));
    }

    /** The ring's and the recorder's, which may overlap. */
    Stream<Span> of(String camera) {
        return Stream.concat(
                answer(camera).stream().flatMap(answer -> answer.items().stream()),
                Stream.ofNullable(searches.get(camera)).flatMap(search -> search.archive.ring().spans().stream()));
    }

    /** Empty for a camera with no recorder. */
    Optional<WindowQuery.Answer<Span>> answer(String camera) {
        return Optional.ofNullable(searches.get(camera)).map(Search::ofRecorder).map(WindowQuery::answer);
    }

    Optional<String> problem(String camera) {
        return answer(camera)
                .map(WindowQuery.Answer::failure)
                .map(failure -> failure instanceof FaultException fault
                        ? String.valueOf(fault.getMessage())
                        : "the search has failed");
    }

    /** Whether its recorder has yet to say what it has at this instant. */
    boolean isAwaited(String camera, Instant at) {
        return answer(camera)
                .filter(answer -> answer.failure() == null)
                .filter(answer -> answer.covered() == null || !answer.covered().contains(at))
                .isPresent();
    }

    void close() {
        searches.values().forEach(Search::close);
        searches.clear();
    }
}
