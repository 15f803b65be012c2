package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Notes;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.site.StreamList;
import dev.camwall.config.importing.source.Dialect;
import dev.camwall.config.importing.source.Percent;
import dev.camwall.config.importing.source.Restream;
import dev.camwall.config.importing.source.Shape;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.yaml.Mistake;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The streams of go2rtc.yaml, or of the same section in Frigate's file. */
public final class Go2rtc {
    private static final int MAX_CHAIN = 16;
    private static final int USUAL_PORT = 8554;

    private final Map<String, Tree> streams;
    private final Tree rtsp;
    private final Dialect dialect;
    private final Notes notes;
    private final Map<String, Source> found = new HashMap<>();
    private final Map<String, Unusable> failed = new HashMap<>();
    private final Set<String> open = new HashSet<>();

    /** {@code outer} is that of a product that fills its own variables in before go2rtc sees the file. */
    Go2rtc(Tree root, Dialect outer, Notes notes) {
        this.streams = root.get("streams").entries();
        this.rtsp = root.get("rtsp");
        this.dialect = outer.then(Dialect.go2rtc(root.get("env").texts()));
        this.notes = notes;
    }

    public static void read(Tree root, @Nullable HostPort restream, Site site) {
        Go2rtc go2rtc = new Go2rtc(root, Dialect.NONE, site.notes());
        StreamList cameras = new StreamList(site);
        go2rtc.streams.forEach((name, stream) -> cameras.offer(stream.place(), () -> go2rtc.source(name, restream)));
        cameras.finishWithoutCopies();
    }

    Map<String, Tree> streams() {
        return streams;
    }

    /** The stream's own address, unless a restream is given. Throws {@link Unusable}. */
    Source source(String name, @Nullable HostPort restream) {
        if (restream != null) {
            return restreamed(name, restream);
        }
        try {
            return direct(name);
        } catch (Unusable unusable) {
            throw new Unusable(unusable.reason() + Restream.ADVICE);
        }
    }

    /** The name of the stream that this URL would be, if its host were go2rtc's. */
    Optional<String> servedAt(Source source) {
        boolean samePort = source.address()
                .filter(address -> listen().isEmpty()
                        ? address.port().orElse(0) == USUAL_PORT
                        : listen().endsWith(":" + address.port().orElse(0)))
                .isPresent();
        return samePort && source.isRtsp()
                ? Optional.of(Percent.decode(source.path().replaceAll("^/|\\?.*", "")))
                : Optional.empty();
    }

    /** Empty unless the file gives a port. */
    private String listen() {
        String listen = Shape.usual(dialect.read(rtsp.get("listen").text()));
        return listen.matches(".*:-?[\\d.]+") ? listen : "";
    }

    private Source restreamed(String name, HostPort host) {
        if (rtsp.has("listen") && rtsp.get("listen").text().isEmpty()) {
            throw new Mistake(rtsp.get("listen").line(), "go2rtc's RTSP server is off, so there is no restream");
        }
        Source source = Restream.of("rtsp", host, Restream.port(listen(), USUAL_PORT), name);
        String user = rtsp.get("username").text();
        return user.isEmpty()
                ? source
                : source.withLogin(
                        dialect.read(user),
                        dialect.translate(Text.of(rtsp.get("password").text())));
    }

    /** Each stream is resolved once, however many others name it. */
    private Source direct(String name) {
        Unusable failure = failed.get(name);
        Source source = found.get(name);
        if (failure != null) {
            throw failure;
        }
        if (source != null) {
            return source;
        }
        if (open.size() == MAX_CHAIN || !open.add(name)) {
            throw new Unusable("its sources lead only to other streams");
        }
        try {
            source = firstVideo(name);
            found.put(name, source);
            return source;
        } catch (Unusable unusable) {
            failed.put(name, unusable);
            throw unusable;
        } finally {
            open.remove(name);
        }
    }

    /** A list is several ways to one stream, of which the later ones mostly add a sound codec. */
    private Source firstVideo(String name) {
        Tree stream = streams.get(name);
        if (stream == null) {
            throw new Unusable("it names a stream that the file does not have");
        }
        Unusable first = null;
        boolean sound = false;
        for (Tree entry : (stream.isSection() ? stream.get("url") : stream).items()) {
            if (entry.isSection()) {
                notes.leftOut(
                        entry.line(),
                        "a source of " + stream.place().label("a stream"),
                        "it holds ': ', and so needs quotes");
                continue;
            }
            Go2rtcSource source = Go2rtcSource.of(dialect.read(entry.text()));
            sound |= source.isOnlySound();
            try {
                if (!entry.text().isBlank() && !source.isOnlySound()) {
                    return follow(source, new Place(entry.line(), name));
                }
            } catch (Unusable unusable) {
                first = first == null ? unusable : first;
            }
        }
        throw first != null ? first : new Unusable(sound ? "it has only sound" : "it has no source");
    }

    private Source follow(Go2rtcSource line, Place place) {
        String input = Shape.of(line.input());
        Source source;
        if (line.viaFfmpeg() && streams.containsKey(input)) {
            source = direct(input);
        } else {
            Source address = line.address();
            source = servedAt(address)
                    .filter(name -> address.isLoopback())
                    .map(this::direct)
                    .orElse(address);
        }
        List<String> lost = line.lostSuffixes();
        if (!lost.isEmpty()) {
            notes.leftOut(
                    place.line(),
                    "#" + String.join(", #", lost) + " of " + place.label("a stream"),
                    "camwall has no such setting" + Restream.ADVICE);
        }
        return line.turn(source);
    }

    /** Whether the stream has been asked for by its own address, also by way of another. */
    boolean wasResolved(String name) {
        return found.containsKey(name) || failed.containsKey(name);
    }
}
