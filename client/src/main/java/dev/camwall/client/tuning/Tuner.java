package dev.camwall.client.tuning;

import dev.camwall.client.decode.DecodeStatus;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.StreamInfo;
import dev.camwall.client.decode.Tally;
import dev.camwall.client.feed.Feed;
import dev.camwall.client.feed.LinkStatus;
import dev.camwall.client.load.Claim;
import dev.camwall.client.load.Claim.Need;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.renderer.geometry.Size;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps one camera's feeds connected as the wall's demand, the load and the link call for. Wall thread. */
public final class Tuner {
    /** With these the camera is there, so its main stream may play though the sub stream does not. */
    private static final Set<Cause> FAULTS_OF_ONE_STREAM =
            Set.of(Cause.NO_SUCH_STREAM, Cause.UNSUPPORTED_CODEC, Cause.BAD_REPLY, Cause.OVER_LIMIT);

    private final Map<StreamKind, Feed> feeds = new EnumMap<>(StreamKind.class);
    private final StreamKind first;
    private final Changeover changeover;
    private final Tally tally;
    private final Claim claim;
    private final Wish wish;
    private final Checks checks;
    private @Nullable Picture subPicture;
    private boolean mainGivenUp;

    public Tuner(
            CameraConfig config,
            Function<StreamUrl, StreamSource> sources,
            FrameTarget tile,
            Decoding decoding,
            Tally tally) {
        this.tally = tally;
        StreamUrl subUrl = config.stream() == StreamChoice.MAIN ? null : config.subUrl();
        first = subUrl == null ? StreamKind.MAIN : StreamKind.SUB;
        changeover = new Changeover(tile, first);
        Map<StreamKind, StreamUrl> urls = new EnumMap<>(StreamKind.class);
        if (subUrl != null) {
            urls.put(StreamKind.SUB, subUrl);
        }
        if (subUrl == null || config.stream() == StreamChoice.AUTO) {
            urls.put(StreamKind.MAIN, config.url());
        }
        urls.forEach((kind, url) -> feeds.put(
                kind,
                new Feed(
                        config.name(),
                        sources.apply(url),
                        config.staleAfter(),
                        changeover.entrance(kind),
                        decoding,
                        tally)));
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

    public Tuning update(Demand demand, long nowNanos) {
        for (Feed feed : feeds.values()) {
            feed.pipeline().setHidden(!demand.isShown());
            feed.pipeline().setUrgent(demand.urgent());
        }
        StreamKind shown = changeover.shown();
        Size tile = demand.tile();
        if (tile != null) {
            checks.onShown(nowNanos);
        }
        if (tile != null || checks.isWarm(nowNanos)) {
            dropIfTooLate(shown, nowNanos);
            if (feeds.size() == 1) {
                claim.ask(first == StreamKind.MAIN ? Need.FIXED : Need.NONE, 0, false);
                feed(shown).connect();
            } else {
                renewClaim(tile, demand.urgent(), shown, nowNanos);
                switchTowards(
                        claim.isGranted() && !wish.isLinkTooSlow(nowNanos) ? StreamKind.MAIN : StreamKind.SUB, shown);
            }
        } else {
            checkSlowly(nowNanos);
        }
        return status(nowNanos);
    }

    /** The old connection goes first, as it fills the link. */
    private void dropIfTooLate(StreamKind shown, long nowNanos) {
        if (feed(shown).takeTooLate()) {
            tally.lateConnections.incrementAndGet();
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
        if (tile != null && subPicture != null) {
            wish.compare(tile, subPicture);
        }
        boolean wanted = wish.isTileLarge() && !wish.isLinkTooSlow(nowNanos);
        Need need = !wanted ? Need.NONE : urgent ? Need.URGENT : Need.WANTED;
        claim.ask(need, feed(StreamKind.MAIN).cost(), decode.shedding());
    }

    /** The other stream is tried if it is the wanted one, or as a stand-in while the wanted one fails. */
    private void switchTowards(StreamKind wanted, StreamKind shown) {
        Feed other = feed(shown.other());
        if (shown != wanted || needsStandIn(shown)) {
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

    private boolean needsStandIn(StreamKind stream) {
        LinkStatus link = feed(stream).link();
        StreamFault fault = link.fault();
        return fault != null
                && link.isFailing()
                && (stream == StreamKind.MAIN || FAULTS_OF_ONE_STREAM.contains(fault.cause()));
    }

    private void checkSlowly(long nowNanos) {
        claim.ask(Need.NONE, 0, false);
        mainGivenUp = false;
        if (feed(first).link().fault() == null) {
            changeover.give(first);
        }
        Feed checked = feed(changeover.shown());
        boolean checking = checks.isChecking(checked.link().answered(), nowNanos);
        for (Feed feed : feeds.values()) {
            if (checking && feed == checked) {
                feed.connect();
            } else {
                var unused = feed.release();
            }
        }
    }

    private Tuning status(long nowNanos) {
        StreamKind shown = changeover.shown();
        boolean reduced = shown == StreamKind.SUB
                && wish.isTileLarge()
                && (claim.isRefusedForLoad() || wish.isLinkTooSlow(nowNanos));
        return new Tuning(shown, feed(shown).link(), feed(shown).pipeline().status(nowNanos), reduced);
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
