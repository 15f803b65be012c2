package dev.camwall.protocol.recorder;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.Span;
import dev.camwall.protocol.http.client.DeviceApiClient;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.playback.PlaybackRequest;
import dev.camwall.protocol.playback.RecorderChannel;
import dev.camwall.protocol.soap.Xml;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Hikvision recorder or camera, through ISAPI. */
public final class HikvisionDevice implements MakerDevice {
    private static final Pattern LOCAL_TIME =
            Pattern.compile("(\\d{4}-\\d+-\\d+T[\\d:]+)(?:\\.\\d+)?(Z|[-+]\\d\\d:?\\d\\d)?");

    /** As in {@code CST-1:00:00DST01:00:00,M3.5.0/02:00:00,M10.5.0/03:00:00}, where the sign is that of POSIX. */
    private static final Pattern ZONE =
            Pattern.compile("[A-Za-z]+([-+]?)(\\d\\d?)(?::(\\d\\d))?(?::\\d\\d)?(?:DST(\\d\\d?):(\\d\\d))?");

    private static final DateTimeFormatter IN_URL = DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT);

    private final DeviceApiClient api;
    private final InstantSource calendar;
    private final LocalTimes times;
    private final boolean writesLocalTime;
    private final HikvisionSearch search;

    /** Most firmware means UTC by its Z. {@code zone} is for one that writes local time there. */
    public HikvisionDevice(DeviceApiClient api, @Nullable ZoneId zone, InstantSource calendar) {
        this.api = api;
        this.calendar = calendar;
        this.writesLocalTime = zone != null && !zone.normalized().equals(ZoneOffset.UTC);
        this.times = new LocalTimes(Objects.requireNonNullElse(zone, ZoneOffset.UTC));
        this.search = new HikvisionSearch(api, times);
    }

    @Override
    public CompletableFuture<Optional<Instant>> readTime() {
        return api.getIfOffered("/ISAPI/System/time")
                .thenApply(answer ->
                        answer.flatMap(given -> Xml.parse(given.body())).flatMap(this::timeIn));
    }

    /** The offset after the time may be missing, or leave out summer time. Of the zone's two, the likelier is taken. */
    private Optional<Instant> timeIn(Xml reply) {
        Matcher local = LOCAL_TIME.matcher(reply.text("localTime"));
        Optional<Instant> digits = local.matches() ? XsdTime.parse(local.group(1)) : Optional.empty();
        Instant now = calendar.instant();
        if (digits.isEmpty() || writesLocalTime) {
            return digits.map(time -> times.nearest(LocalDateTime.ofInstant(time, ZoneOffset.UTC), now));
        }
        List<Instant> readings = new ArrayList<>();
        if (local.group(2) != null) {
            XsdTime.parse(local.group()).ifPresent(readings::add);
        }
        Matcher zone = ZONE.matcher(reply.text("timeZone"));
        if (zone.lookingAt()) {
            Duration west = durationOf(zone, 2).multipliedBy(zone.group(1).equals("-") ? -1 : 1);
            Instant standard = digits.get().plus(west);
            if (readings.isEmpty() || readings.contains(standard)) {
                readings.addAll(List.of(standard, standard.minus(durationOf(zone, 4))));
            }
        }
        return readings.stream()
                .min(Comparator.comparing(each -> Duration.between(now, each).abs()));
    }

    private static Duration durationOf(Matcher zone, int hoursGroup) {
        return Duration.ofHours(Long.parseLong(Objects.requireNonNullElse(zone.group(hoursGroup), "0")))
                .plusMinutes(Long.parseLong(Objects.requireNonNullElse(zone.group(hoursGroup + 1), "0")));
    }

    @Override
    public RecorderChannel channel(int number, RtspPort port) {
        int track = number * 100 + 1;
        return new RecorderChannel() {
            @Override
            public CompletableFuture<List<Span>> search(Span window, BooleanSupplier dropped) {
                return search.run(track, window, dropped);
            }

            @Override
            public CompletableFuture<PlaybackRequest> request(Span span, Frames frames) {
                String url = port.origin(search.rtspPort()) + "/Streaming/tracks/" + track + "?starttime="
                        + IN_URL.format(times.localOf(span.start())) + "&endtime=" + IN_URL.format(times.endOf(span));
                return completedFuture(new PlaybackRequest(
                        url,
                        Map.of(),
                        Map.of(),
                        times.shiftAt(span.start()),
                        times.ambiguityAt(span.start()),
                        span.end()));
            }

            @Override
            public boolean isOnvif() {
                return false;
            }
        };
    }
}
