package dev.camwall.protocol.recorder;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import dev.camwall.protocol.http.client.DeviceApiClient;
import dev.camwall.protocol.playback.PlaybackRequest;
import dev.camwall.protocol.playback.RecorderChannel;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A Dahua or Amcrest recorder or camera, through its CGI. It writes every time as local time. */
public final class DahuaDevice implements MakerDevice {
    private static final DateTimeFormatter IN_URL = DateTimeFormatter.ofPattern("uuuu_MM_dd_HH_mm_ss", Locale.ROOT);
    private static final String SETTINGS = "/cgi-bin/configManager.cgi?action=getConfig&name=";

    private final DeviceApiClient api;
    private final @Nullable ZoneId zone;
    private final ZoneId ownZone;
    private final InstantSource calendar;
    private @Nullable CompletableFuture<LocalTimes> times;
    private @Nullable CompletableFuture<Integer> rtspPort;

    /** Without {@code zone}, the device is taken to be in {@code ownZone}, and is asked whether it keeps summer time. */
    public DahuaDevice(DeviceApiClient api, @Nullable ZoneId zone, ZoneId ownZone, InstantSource calendar) {
        this.api = api;
        this.zone = zone;
        this.ownZone = ownZone;
        this.calendar = calendar;
    }

    private CompletableFuture<LocalTimes> times() {
        if (zone != null) {
            return completedFuture(new LocalTimes(zone));
        } else if (times == null || times.isCompletedExceptionally()) {
            times = valueOf(SETTINGS + "Locales", "table.Locales.DSTEnable")
                    .thenApply(summerTime -> new LocalTimes(
                            summerTime.equals("false") ? ownZone.getRules().getOffset(calendar.instant()) : ownZone));
        }
        return times;
    }

    private CompletableFuture<Integer> rtspPort() {
        if (rtspPort == null || rtspPort.isCompletedExceptionally()) {
            rtspPort = valueOf(SETTINGS + "RTSP", "table.RTSP.Port")
                    .thenApply(port -> port.matches("\\d{1,5}") ? Integer.parseInt(port) : 0);
        }
        return rtspPort;
    }

    /** Empty where the device does not tell. */
    private CompletableFuture<String> valueOf(String target, String name) {
        return api.getIfOffered(target)
                .thenApply(answer -> answer.map(
                                given -> DahuaSearch.valuesIn(given).getOrDefault(name, ""))
                        .orElse(""));
    }

    @Override
    public CompletableFuture<Optional<Instant>> readTime() {
        return times().thenCompose(local -> valueOf("/cgi-bin/global.cgi?action=getCurrentTime", "result")
                .thenApply(text -> DahuaSearch.timeOf(text).map(time -> local.nearest(time, calendar.instant()))));
    }

    @Override
    public RecorderChannel channel(int number, RtspPort port) {
        return new RecorderChannel() {
            @Override
            public CompletableFuture<List<Span>> search(Span window, BooleanSupplier dropped) {
                return times().thenCompose(local -> new DahuaSearch(api, dropped)
                        .run(number, local.around(window))
                        .thenApply(local::spansOf));
            }

            @Override
            public CompletableFuture<PlaybackRequest> request(Span span, Frames frames) {
                return (port.known() == 0 ? rtspPort() : completedFuture(0))
                        .thenCombine(times(), (told, local) -> requestOf(port.origin(told), number, span, local));
            }

            @Override
            public boolean isOnvif() {
                return false;
            }
        };
    }

    /** A Range is in UTC, which is wrong on a device whose zone was never set. So it is sent only where the URL is in doubt. */
    private static PlaybackRequest requestOf(String origin, int channel, Span span, LocalTimes local) {
        Duration ambiguity = local.ambiguityAt(span.start());
        return new PlaybackRequest(
                origin + "/cam/playback?channel=" + channel + "&subtype=0&starttime="
                        + IN_URL.format(local.localOf(span.start())) + "&endtime=" + IN_URL.format(local.endOf(span)),
                Map.of(),
                ambiguity.isZero() ? Map.of() : Map.of("Range", PlaybackRequest.rangeFrom(span.start())),
                local.shiftAt(span.start()),
                ambiguity,
                span.end());
    }
}
