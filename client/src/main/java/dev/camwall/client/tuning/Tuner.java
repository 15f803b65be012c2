package dev.camwall.client.tuning;

import dev.camwall.client.decode.CameraCounters;
import dev.camwall.client.decode.DecodeStatus;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.Pipeline;
import dev.camwall.client.decode.StreamInfo;
import dev.camwall.client.feed.Feed;
import dev.camwall.client.feed.LinkStatus;
import dev.camwall.client.load.Claim;
import dev.camwall.client.load.Claim.Need;
import dev.camwall.client.ring.Ring;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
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
public final class Tuner {
    private final Map<StreamKind, Feed> feeds = new EnumMap<>(StreamKind.class);
    private final StreamKind first;
    private final Changeover changeover;
    private final CameraCounters counters;
    private final Ring ring;
    private final Claim claim;
    private final Wish wish;
    private final Checks checks;
    private @Nullable Picture subPicture;
    private boolean mainGivenUp;

    public Tuner(
            CameraConfig config,
            Function<StreamUrl, StreamSource> sources,
            Ring ring,
            Decoding decoding,
            CameraCounters counters) {
        this.counters = counters;
        this.ring = ring;
        StreamUrl subUrl = config.stream() == StreamChoice.MAIN ? null : config.subUrl();
        first = subUrl == null ? StreamKind.MAIN : StreamKind.SUB;
        changeover = new Changeover(first);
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
                    () -> changeover.targetsFor(kind),
                    kind == StreamKind.MAIN ? ring.main() : ring.sub(),
                    !url.scheme().isLocal(),
                    decoding,
                    counters);
            feeds.put(kind, new Feed(config, sources.apply(url), pipeline, decoding, counters));
        });
        claim = new Claim(config.url().host() + ":" + config.url().port());
        long now = decoding.clock().nanos();
        wish = new Wish(now);
        checks = new Checks(new Random(), now);
    }

    public StreamKind firstStream() {
        return first;
    }

    public Claim claim() {
        return claim;
    }

    /** With {@code needsPicture}, a hidden camera is decoded whenever it is connected, and a check waits for that. */
    public Tuning update(Demand demand, boolean needsPicture, long nowNanos) {
        changeover.showOn(demand.targets());
        for (Feed feed : feeds.values()) {
            feed.pipeline().setHidden(!demand.presence().isDecoded() && !needsPicture);
            feed.pipeline().setUrgent(demand.urgent());
        }
        if (demand.presence() == Presence.STANDBY && !feed(first).isBroken(nowNanos)) {
            // A device has few main streams to give, and tiles that are seen need them.
            wish.forget();
            changeover.give(first);
        }
        StreamKind shown = changeover.shown();
        if (demand.presence() != Presence.HIDDEN) {
            checks.onShown(nowNanos);
        }
        boolean connected = checks.isWarm(nowNanos);
        ring.main().setOn(connected);
        ring.sub().setOn(connected);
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
                wish.onMainTooLate(nowNanos);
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
            wish.insist();
        } else if (tile != null && subPicture != null) {
            wish.compare(tile, subPicture);
        }
        boolean wanted = isMainBetter(nowNanos) || feed(StreamKind.SUB).isBroken(nowNanos);
        Need need = !wanted ? Need.NONE : urgent ? Need.URGENT : Need.WANTED;
        Feed main = feed(StreamKind.MAIN);
        claim.ask(
                need,
                main.cost(),
                shown == StreamKind.MAIN && decode.shedding(),
                main.isConnected() && main.link().isFailing());
    }

    private boolean isMainBetter(long nowNanos) {
        return wish.isTileLarge() && !wish.isLinkTooSlow(nowNanos);
    }

    /** The other stream is tried if it is the wanted one, or as a stand-in while the wanted one fails. */
    private void switchStreams(StreamKind shown, long nowNanos) {
        StreamKind wanted = claim.isGranted() && isMainBetter(nowNanos) ? StreamKind.MAIN : StreamKind.SUB;
        boolean broken = feed(shown).isBroken(nowNanos);
        boolean needsStandIn =
                shown == StreamKind.MAIN ? broken || feed(shown).link().isFailing() : broken && claim.isGranted();
        Feed other = feed(shown.other());
        if (shown != wanted || needsStandIn) {
            changeover.invite(shown.other());
            other.connect();
        } else {
            changeover.invite(null);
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
            changeover.give(first);
        }
        Feed checked = feed(changeover.shown());
        LinkStatus link = checked.link();
        boolean plays = link.answered()
                && !needsPicture
                && !checked.pipeline().status(nowNanos).awaitingKey();
        boolean checking = checks.isChecking(plays, link.isFailing(), nowNanos);
        for (Feed feed : feeds.values()) {
            if (checking && feed == checked) {
                feed.connect();
            } else {
                var unused = feed.release();
            }
        }
    }

    private Tuning status(boolean watched, long nowNanos) {
        StreamKind shown = changeover.shown();
        boolean reduced = shown == StreamKind.SUB
                && wish.isTileLarge()
                && (claim.isRefusedForLoad() || wish.isLinkTooSlow(nowNanos));
        return new Tuning(shown, feed(shown).link(), feed(shown).pipeline().status(nowNanos), reduced, watched);
    }

    /** For a camera that was decoded only to examine it. */
    public void freeDecoders() {
        feeds.values().forEach(feed -> feed.pipeline().freeDecoderAtNextKey());
    }

    public boolean hasBetterStream() {
        return changeover.shown() == StreamKind.SUB && feeds.containsKey(StreamKind.MAIN);
    }

    public @Nullable Stamp stampAtHand() {
        return feed(changeover.shown()).pipeline().stampAtHand();
    }

    /** Any thread. */
    public void redeliver() {
        feed(changeover.shown()).pipeline().redeliver();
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
