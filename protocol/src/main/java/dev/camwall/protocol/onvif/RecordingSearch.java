package dev.camwall.protocol.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.Recording;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.onvif.model.TrackHistory;
import dev.camwall.protocol.onvif.model.VideoChannel;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Tag;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A device's Recording Search service. Call it on the device's thread. */
public final class RecordingSearch {
    private static final Service SEARCH = Service.SEARCH;
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** Every device must allow this long. */
    private static final Tag KEEP_ALIVE = SEARCH.field("KeepAliveTime", "PT10S");

    private static final int PAGE = 500;
    private static final int MAX_RESULTS = 200_000;
    private static final int IDLE_SECONDS = 30;
    private static final long POLL_MILLIS = 200;
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final int MAX_TOKENS_LISTED = 8;

    private final OnvifDevice device;
    private @Nullable CompletableFuture<List<Recording>> listed;
    private long listedNanos;

    RecordingSearch(OnvifDevice device) {
        this.device = device;
    }

    /** A recorder's cameras ask at about the same time, and share one search. */
    private CompletableFuture<List<Recording>> all() {
        if (listed == null
                || listed.isCompletedExceptionally()
                || (listed.isDone() && device.nanos() - listedNanos >= FRESH_NANOS)) {
            listed = findRecordings().whenComplete((found, failure) -> listedNanos = device.nanos());
        }
        return listed;
    }

    public CompletableFuture<List<Recording>> withToken(String token) {
        return all().thenApply(all -> {
            List<Recording> named = having(all, each -> each.token().equals(token));
            if (named.isEmpty()) {
                throw unknown("the device has no recording with that token", all);
            }
            return named;
        });
    }

    /**
     * One camera's recordings. It fails where they cannot be told from the others, since a guess could show another camera,
     * and without its masks.
     *
     * @param selector null where the camera's channel is not known
     * @param cameraHost where the camera itself is
     */
    public CompletableFuture<List<Recording>> of(@Nullable StreamSelector selector, String cameraHost) {
        return device.describe()
                .thenCompose(found -> all().thenCompose(all -> {
                    boolean sameHost =
                            cameraHost.equalsIgnoreCase(device.endpoint().host());
                    List<Recording> byAddress = having(all, each -> !sameHost && each.isFrom(cameraHost));
                    if (selector == null || found.channels().isEmpty()) {
                        boolean mayBeOnly =
                                found.channels().size() <= 1 && (selector == null || selector.channel() <= 1);
                        return completedFuture(
                                byAddress.isEmpty()
                                        ? ofOneSource(all, mayBeOnly, all)
                                        : ofOneSource(byAddress, true, all));
                    }
                    VideoChannel channel = found.channelOf(selector);
                    if (all.stream().anyMatch(each -> found.channels().stream().anyMatch(each::isOf))) {
                        return completedFuture(having(all, each -> each.isOf(channel)));
                    } else if (all.isEmpty() || (found.channels().size() == 1 && countSources(all) == 1)) {
                        return completedFuture(all);
                    }
                    // A device that ignores the scope gives them all.
                    return findRecordings(Tag.of("tt:IncludedSources", Tag.of("tt:Token", channel.source())))
                            .exceptionally(failure -> all)
                            .thenApply(some -> ofOneSource(some, !some.isEmpty() && some.size() < all.size(), all));
                }));
    }

    private static List<Recording> ofOneSource(List<Recording> some, boolean plausible, List<Recording> all) {
        if (!all.isEmpty() && (!plausible || countSources(some) != 1)) {
            throw unknown("the device does not say which recording is this camera's, so give its 'token'", all);
        }
        return some;
    }

    private static long countSources(List<Recording> recordings) {
        return recordings.stream()
                .map(each -> each.sources().isEmpty() ? List.of(each.token()) : each.sources())
                .distinct()
                .count();
    }

    private static List<Recording> having(List<Recording> all, Predicate<Recording> test) {
        return all.stream().filter(test).toList();
    }

    private static FaultException unknown(String what, List<Recording> all) {
        String tokens =
                all.stream().limit(MAX_TOKENS_LISTED).map(Recording::token).collect(Collectors.joining(", "));
        return new FaultException(
                Cause.NO_SUCH_STREAM,
                what + "; it has " + (all.isEmpty() ? "none" : tokens)
                        + (all.size() > MAX_TOKENS_LISTED ? " and more" : ""));
    }

    private CompletableFuture<List<Recording>> findRecordings(Tag... scope) {
        Map<String, Recording> found = new LinkedHashMap<>();
        Consumer<Xml> reader = result -> Recording.read(result).ifPresent(each -> found.put(each.token(), each));
        return new Search("GetRecordingSearchResults", "RecordingInformation", reader, () -> false)
                .run("FindRecordings", SEARCH.field("Scope", scope), KEEP_ALIVE)
                .thenApply(done -> List.copyOf(found.values()));
    }

    /** The history is empty where the device cannot search for events. */
    public CompletableFuture<TrackHistory> history(Recording recording, Span window, BooleanSupplier dropped) {
        TrackHistory history = new TrackHistory(recording);
        Tag topic = Tag.of("wsnt:TopicExpression", "tns1:RecordingHistory/Track/State")
                .with("Dialect", "http://www.onvif.org/ver10/tev/topicExpression/ConcreteSet")
                .with("xmlns:wsnt", "http://docs.oasis-open.org/wsn/b-2")
                .with("xmlns:tns1", "http://www.onvif.org/ver10/topics");
        return new Search("GetEventSearchResults", "Result", history::add, dropped)
                .run(
                        "FindEvents",
                        SEARCH.field("StartPoint", window.start().toString()),
                        SEARCH.field("EndPoint", window.end().toString()),
                        SEARCH.field("Scope", Tag.of("tt:IncludedRecordings", recording.token())),
                        SEARCH.field("SearchFilter", topic),
                        SEARCH.field("IncludeStartState", "true"),
                        KEEP_ALIVE)
                .thenApply(done -> history)
                .exceptionallyCompose(failure -> Rejection.kindOf(failure) == Rejection.Kind.UNSUPPORTED
                        ? completedFuture(new TrackHistory(recording))
                        : failedFuture(failure));
    }

    private CompletableFuture<Xml> call(String operation, Tag... fields) {
        return device.describe().thenCompose(found -> {
            if (!found.services().playsRecordings()) {
                device.outdate();
                throw new FaultException(
                        Cause.NO_SUCH_STREAM, "the device offers no ONVIF search and replay (Profile G)");
            }
            return device.call(
                    found.services().request(SEARCH, operation, fields).within(PATIENCE));
        });
    }

    /** One search session, read page by page. */
    private final class Search {
        private final String pageOperation;
        private final String resultName;
        private final Consumer<Xml> reader;
        private final BooleanSupplier dropped;
        private int results;
        private long progressNanos = device.nanos();

        Search(String pageOperation, String resultName, Consumer<Xml> reader, BooleanSupplier dropped) {
            this.pageOperation = pageOperation;
            this.resultName = resultName;
            this.reader = reader;
            this.dropped = dropped;
        }

        /** A device ends a completed search by itself. It allows few, so any other is ended here. */
        CompletableFuture<Void> run(String operation, Tag... fields) {
            return call(operation, fields).thenCompose(reply -> {
                Tag token = SEARCH.field("SearchToken", reply.text("SearchToken"));
                return readOn(token)
                        .exceptionallyCompose(failure -> end(token).thenCompose(ended -> failedFuture(failure)));
            });
        }

        private CompletableFuture<Void> end(Tag token) {
            return call("EndSearch", token).thenRun(() -> {}).exceptionally(refused -> null);
        }

        private CompletableFuture<Void> readOn(Tag token) {
            if (dropped.getAsBoolean()) {
                return end(token);
            }
            Tag most = SEARCH.field("MaxResults", String.valueOf(PAGE));
            return call(pageOperation, token, most, SEARCH.field("WaitTime", "PT2S"))
                    .thenCompose(reply -> {
                        List<Xml> page = reply.all("ResultList", resultName);
                        page.forEach(reader);
                        results += page.size();
                        if (reply.text("ResultList", "SearchState").equals("Completed") && page.size() < PAGE) {
                            return completedFuture(null);
                        } else if (results > MAX_RESULTS) {
                            throw new FaultException(
                                    Cause.OVER_LIMIT, "a search has more than " + MAX_RESULTS + " results");
                        } else if (reply.text("ResultList", "SearchState").equals("Completed")) {
                            // Some devices say so once they have found all, and not once they have given all.
                            return readOn(token)
                                    .exceptionallyCompose(failure -> Rejection.kindOf(failure) == Rejection.Kind.OTHER
                                            ? completedFuture(null)
                                            : failedFuture(failure));
                        } else if (!page.isEmpty()) {
                            progressNanos = device.nanos();
                            return readOn(token);
                        } else if (device.nanos() - progressNanos >= TimeUnit.SECONDS.toNanos(IDLE_SECONDS)) {
                            throw new FaultException(
                                    Cause.NO_ANSWER, "a search gave no result for " + IDLE_SECONDS + " s");
                        }
                        return completedFuture(token)
                                .thenComposeAsync(
                                        this::readOn,
                                        CompletableFuture.delayedExecutor(
                                                POLL_MILLIS, TimeUnit.MILLISECONDS, device.thread()));
                    });
        }
    }
}
