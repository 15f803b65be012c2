package dev.camwall.protocol.recorder;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.client.DeviceApiClient;
import dev.camwall.protocol.onvif.model.ReportedAddress;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.soap.Xml;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** Lists a Hikvision device's recordings, page by page. It runs on the device's thread. */
final class HikvisionSearch {
    private static final String MAKER = "Hikvision";
    private static final int PAGE = 40;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss'Z'", Locale.ROOT);

    /** Firmware differs in which form it takes, and refuses the others as bad XML. "Postion" is its own spelling. */
    private enum Form {
        USUAL("<?xml version=\"1.0\" encoding=\"UTF-8\"?><CMSearchDescription>", "%s", "trackList"),
        BRACED("<CMSearchDescription version=\"1.0\">", "{%s}", "trackList"),
        ID_LIST("<?xml version=\"1.0\" encoding=\"UTF-8\"?><CMSearchDescription>", "%s", "trackIDList");

        private final String opening;
        private final String id;
        private final String list;

        Form(String opening, String id, String list) {
            this.opening = opening;
            this.id = id;
            this.list = list;
        }

        String write(UUID search, int track, LocalTimes.Listed window, int position) {
            return opening + "<searchID>" + id.replace("%s", search.toString()) + "</searchID>"
                    + "<" + list + "><trackID>" + track + "</trackID></" + list + ">"
                    + "<timeSpanList><timeSpan><startTime>" + TIME.format(window.start()) + "</startTime>"
                    + "<endTime>" + TIME.format(window.end()) + "</endTime></timeSpan></timeSpanList>"
                    + "<maxResults>" + PAGE + "</maxResults><searchResultPostion>" + position + "</searchResultPostion>"
                    + "<metadataList><metadataDescriptor>//recordType.meta.std-cgi.com</metadataDescriptor></metadataList>"
                    + "</CMSearchDescription>";
        }
    }

    private final DeviceApiClient api;
    private final LocalTimes times;
    private Form accepted = Form.USUAL;
    private int rtspPort;

    HikvisionSearch(DeviceApiClient api, LocalTimes times) {
        this.api = api;
        this.times = times;
    }

    /** The port in the addresses that the device has listed, or 0. */
    int rtspPort() {
        return rtspPort;
    }

    CompletableFuture<List<Span>> run(int track, Span window, BooleanSupplier dropped) {
        Listing listing = new Listing(track, times.around(window), dropped);
        return listing.readOn(List.of()).thenApply(done -> {
            listing.spans.addAll(times.spansOf(listing.files));
            return listing.spans;
        });
    }

    private final class Listing {
        private final UUID id = UUID.randomUUID();
        private final int track;
        private final LocalTimes.Listed window;
        private final BooleanSupplier dropped;
        private final List<LocalTimes.Listed> files = new ArrayList<>();
        private final List<Span> spans = new ArrayList<>();
        private int position;

        Listing(int track, LocalTimes.Listed window, BooleanSupplier dropped) {
            this.track = track;
            this.window = window;
            this.dropped = dropped;
        }

        CompletableFuture<Void> readOn(List<String> pageBefore) {
            return ask(accepted, Form.values().length).thenCompose(reply -> {
                List<Xml> matches = reply.all("matchList", "searchMatchItem");
                matches.forEach(this::add);
                position += matches.size();
                String status = reply.text("responseStatusStrg").toUpperCase(Locale.ROOT);
                if (reply.text("responseStatus").equals("false") && !status.startsWith("NO MATCH")) {
                    throw new FaultException(Cause.BAD_REPLY, "the recorder says that its search failed");
                } else if (!status.equals("MORE") || dropped.getAsBoolean()) {
                    return completedFuture(null);
                }
                List<String> page = matches.stream().map(Xml::text).toList();
                SearchFaults.requireProgress(page, pageBefore, position);
                return readOn(page);
            });
        }

        private CompletableFuture<Xml> ask(Form form, int formsLeft) {
            return api.post("/ISAPI/ContentMgmt/search", form.write(id, track, window, position))
                    .thenCompose(answer -> {
                        if (answer.status() == 400 && formsLeft > 1) {
                            List<Form> forms = List.of(Form.values());
                            return ask(forms.get((forms.indexOf(form) + 1) % forms.size()), formsLeft - 1);
                        } else if (answer.status() != 200) {
                            throw SearchFaults.ofStatus(MAKER, answer.status());
                        }
                        accepted = form;
                        return completedFuture(Xml.parse(answer.body())
                                .filter(reply -> reply.name().equals("CMSearchResult"))
                                .orElseThrow(() -> SearchFaults.unreadable(MAKER)));
                    });
        }

        private void add(Xml match) {
            String listedTrack = match.text("trackID");
            if (!listedTrack.isEmpty() && !listedTrack.equals(String.valueOf(track))) {
                return;
            }
            ReportedAddress.parse(match.text("mediaSegmentDescriptor", "playbackURI"))
                    .ifPresent(address -> rtspPort = address.port());
            String from = match.text("timeSpan", "startTime");
            Instant start = XsdTime.parse(from).orElseThrow(() -> SearchFaults.unreadable(MAKER));
            Instant end =
                    XsdTime.parse(match.text("timeSpan", "endTime")).orElseThrow(() -> SearchFaults.unreadable(MAKER));
            if (!from.matches(".*T.*[-+].*")) {
                files.add(new LocalTimes.Listed(
                        LocalDateTime.ofInstant(start, ZoneOffset.UTC), LocalDateTime.ofInstant(end, ZoneOffset.UTC)));
            } else if (start.isBefore(end)) {
                spans.add(new Span(start, end));
            }
        }
    }
}
