package dev.camwall.client.camera.stream;

import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.DecodeStatus;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.decode.Pipeline;
import dev.camwall.client.camera.decode.Watcher;
import dev.camwall.client.camera.feed.Feed;
import dev.camwall.client.camera.feed.LinkStatus;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.stream.MainStreamClaim.Need;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.geometry.Size;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps one camera's feeds connected as the wall's demand, the load and the link call for. Wall thread. */
public final class StreamSwitcher {
    /**
     * A camera's streams at one instant.
     *
     * @param stream the one that has the tile
     * @param reduced the tile should have the main stream, and the machine or the link cannot carry it
     * @param watched it is kept connected, and not only checked now and then
     */
    public record Status(StreamKind stream, LinkStatus link, DecodeStatus decode, boolean reduced, boolean watched) {}

    private final Map<StreamKind, Feed> feeds = new EnumMap<>(StreamKind.class);
    private final StreamKind first;
    private final StreamHandover handover;
    private final CameraCounters counters;
    private final Ring ring;
    private final MainStreamClaim claim;
    private final WatchClaim watchClaim = new WatchClaim();
    private final MainStreamNeed mainNeed;
    private final HiddenCameraPolling polling;
    private @Nullable Picture subPicture;
    private boolean mainGivenUp;

    public StreamSwitcher(
            CameraConfig config,
            Function<StreamUrl, StreamSource> sources,
            Ring ring,
            Decoding decoding,
            CameraCounters counters,
            Function<StreamKind, Watcher> watchers) {
        this.counters = counters;
        this.ring = ring;
        StreamUrl subUrl = config.stream() == StreamChoice.MAIN ? null : config.subUrl();
        first = subUrl == null ? StreamKind.MAIN : StreamKind.SUB;
        handover = new StreamHandover(first);
        Map<StreamKind, StreamUrl> urls = new EnumMap<>(StreamKind.class);
        if (subUrl != null) {
            urls.put(StreamKind.SUB, subUrl);
        }
        if (subUrl == null || config.stream() == StreamChoice.AUTO) {
            urls.put(StreamKind.MAIN, config.url());
        }
        urls.forEach((kind, url) -> {
            Pipeline pipeline = new Pipeline(
                    config.name(),
                    () -> handover.targetsFor(kind),
                    handover.whileShown(kind, watchers.apply(kind)),
                    kind == StreamKind.MAIN ? ring.main() : ring.sub(),
                    !url.scheme().isLocal(),
                    decoding,
                    counters);
            feeds.put(kind, new Feed(config, sources.apply(url), pipeline, decoding, counters));
        });
        claim = new MainStreamClaim(config.url().host() + ":" + config.url().port());
        long now = decoding.clock().nanos();
        mainNeed = new MainStreamNeed(now);
        polling = new HiddenCameraPolling(new Random(), now);
    }

    public StreamKind firstStream() {
        return first;
    }

    public MainStreamClaim claim() {
        return claim;
    }

    public WatchClaim watchClaim() {
        return watchClaim;
    }

    /** With {@code needsPicture}, a hidden camera is decoded whenever it is connected, and a check waits for that. */
    public Status update(Demand demand, boolean needsPicture, long nowNanos) {
        handover.showOn(demand.targets());
        for (Feed feed : feeds.values()) {
            feed.pipeline().setHidden(!demand.presence().isDecoded() && !needsPicture);
            feed.pipeline().setUrgent(demand.urgent());
            feed.pipeline().setExactWanted(demand.exact());
            feed.pipeline().setBackground(demand.presence() == Presence.WATCHED);
        }
        boolean unseen = demand.presence() == Presence.STANDBY || demand.presence() == Presence.WATCHED;
        watchClaim.isExtra = demand.presence().compareTo(Presence.WATCHED) <= 0
                && feed(first).link().fault() == null;
        watchClaim.cost = feed(first).cost();
        if (unseen && !feed(first).isBroken(nowNanos)) {
            // A device has few main streams to give, and tiles that are seen need them.
            mainNeed.forget();
            handover.give(first);
        }
        StreamKind shown = handover.shown();
        if (demand.presence() != Presence.HIDDEN) {
            polling.onShown(nowNanos);
        }
        boolean connected = polling.isWarm(nowNanos);
        ring.setOn(connected);
        if (connected) {
            dropIfTooLate(shown, nowNanos);
            if (feeds.size() == 1) {
                claim.ask(
                        first == StreamKind.MAIN ? Need.FIXED : Need.NONE,
                        0,
                        false,
                        feed(shown).link().isFailing());
                feed(shown).connect();
            } else {
                renewClaim(demand.tile(), demand.urgent(), shown, nowNanos);
                switchStreams(shown, nowNanos);
            }
        } else {
            checkSlowly(needsPicture, nowNanos);
        }
        return status(connected, nowNanos);
    }

    /** The old connection goes first, as it fills the link. */
    private void dropIfTooLate(StreamKind shown, long nowNanos) {
        if (feed(shown).takeTooLate()) {
            counters.lateConnections.incrementAndGet();
            feed(shown).disconnect();
            if (shown == StreamKind.MAIN && feeds.size() > 1) {
                mainNeed.onMainTooLate(nowNanos);
                mainGivenUp = true;
            }
        }
    }

    private void renewClaim(@Nullable Size tile, boolean urgent, StreamKind shown, long nowNanos) {
        DecodeStatus decode = feed(shown).pipeline().status(nowNanos);
        StreamInfo stream = decode.stream();
        if (shown == StreamKind.SUB && stream != null) {
            subPicture = stream.picture();
        }
        if (urgent) {
            mainNeed.insist();
        } else if (subPicture == null) {
            // It was urgent from its start, and would keep the main stream for want of a size to compare with.
            mainNeed.forget();
        } else if (tile != null) {
            mainNeed.compare(tile, subPicture);
        }
        boolean wanted = isMainBetter(nowNanos) || feed(StreamKind.SUB).isBroken(nowNanos);
        Need need = !wanted ? Need.NONE : urgent ? Need.URGENT : Need.WANTED;
        Feed main = feed(StreamKind.MAIN);
        claim.setMayRecover(!main.pipeline().isBeyondRemedy());
        claim.ask(
                need,
                main.cost(),
                shown == StreamKind.MAIN && decode.shedding(),
                main.isConnected() && main.link().isFailing());
    }

    private boolean isMainBetter(long nowNanos) {
        return mainNeed.isTileLarge() && !mainNeed.isLinkTooSlow(nowNanos);
    }

    /** The other stream is tried if it is the wanted one, or as a stand-in while the wanted one fails. */
    private void switchStreams(StreamKind shown, long nowNanos) {
        StreamKind wanted = claim.isGranted() && isMainBetter(nowNanos) ? StreamKind.MAIN : StreamKind.SUB;
        boolean broken = feed(shown).isBroken(nowNanos);
        boolean needsStandIn =
                shown == StreamKind.MAIN ? broken || feed(shown).link().isFailing() : broken && claim.isGranted();
        Feed other = feed(shown.other());
        if (shown != wanted || needsStandIn) {
            handover.invite(shown.other());
            other.connect();
        } else {
            handover.invite(null);
            var unused = other.release();
        }
        mainGivenUp &= shown == StreamKind.MAIN
                && wanted == StreamKind.SUB
                && !other.link().isFailing();
        if (!mainGivenUp) {
            feed(shown).connect();
        }
    }

    private void checkSlowly(boolean needsPicture, long nowNanos) {
        claim.ask(Need.NONE, 0, false, false);
        mainGivenUp = false;
        if (feed(first).link().fault() == null) {
            handover.give(first);
        }
        Feed checked = feed(handover.shown());
        LinkStatus link = checked.link();
        boolean plays = link.answered()
                && !needsPicture
                && !checked.pipeline().status(nowNanos).awaitingKey();
        boolean checking = polling.isChecking(plays, link.isFailing(), nowNanos);
        for (Feed feed : feeds.values()) {
            if (checking && feed == checked) {
                feed.connect();
            } else {
                var unused = feed.release();
            }
        }
    }

    private Status status(boolean watched, long nowNanos) {
        StreamKind shown = handover.shown();
        boolean reduced = shown == StreamKind.SUB
                && mainNeed.isTileLarge()
                && (claim.isRefusedForLoad() || mainNeed.isLinkTooSlow(nowNanos));
        return new Status(shown, feed(shown).link(), feed(shown).pipeline().status(nowNanos), reduced, watched);
    }

    /** When a camera that is only checked now and then is next connected. During a check, it is in the past. */
    public long nextCheckNanos() {
        return polling.nextCheckNanos();
    }

    /** For a camera that was decoded only to examine it. */
    public void freeDecoders() {
        feeds.values().forEach(feed -> feed.pipeline().freeDecoderAtNextKey());
    }

    public boolean hasBetterStream() {
        return handover.shown() == StreamKind.SUB && feeds.containsKey(StreamKind.MAIN);
    }

    public @Nullable Stamp stampAtHand() {
        return feed(handover.shown()).pipeline().stampAtHand();
    }

    /** Any thread. */
    public void redeliver(FrameTarget target) {
        feed(handover.shown()).pipeline().redeliver(target);
    }

    /** Completes when the camera has been told and the decoders are freed. */
    public CompletableFuture<Void> close() {
        return CompletableFuture.allOf(
                feeds.values().stream().map(Feed::release).toArray(CompletableFuture[]::new));
    }

    private Feed feed(StreamKind kind) {
        return Objects.requireNonNull(feeds.get(kind));
    }
}
