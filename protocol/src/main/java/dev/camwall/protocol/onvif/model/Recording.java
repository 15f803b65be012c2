package dev.camwall.protocol.onvif.model;

import dev.camwall.media.archive.Span;
import dev.camwall.protocol.soap.Xml;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One recording of a Profile G device.
 *
 * @param sources what it calls its source: an id, and in newer devices the token of a video source
 * @param address of its source; it may hold a password
 * @param videoTracks their tokens; empty if it lists no tracks
 * @param bounds its first and last picture, if it says
 * @param growing it is being recorded
 */
public record Recording(
        String token,
        List<String> sources,
        String address,
        List<String> videoTracks,
        Optional<Span> bounds,
        boolean growing) {
    /** Takes a RecordingInformation. Empty if its tracks have no video. */
    public static Optional<Recording> read(Xml information) {
        List<Xml> tracks = information.all("Track");
        List<Xml> video = tracks.stream()
                .filter(track -> track.text("TrackType").equalsIgnoreCase("Video"))
                .toList();
        Optional<Instant> from =
                timesIn(information, "EarliestRecording", video, "DataFrom").min(Comparator.naturalOrder());
        Optional<Instant> to =
                timesIn(information, "LatestRecording", video, "DataTo").max(Comparator.naturalOrder());
        return video.isEmpty() && !tracks.isEmpty()
                ? Optional.empty()
                : Optional.of(new Recording(
                        information.text("RecordingToken"),
                        Stream.of("SourceId", "VideoSourceToken")
                                .map(name -> information.text("Source", name))
                                .filter(name -> !name.isEmpty())
                                .toList(),
                        information.text("Source", "Address"),
                        video.stream().map(track -> track.text("TrackToken")).toList(),
                        from.flatMap(
                                start -> to.filter(end -> !end.isBefore(start)).map(end -> new Span(start, end))),
                        information.text("RecordingStatus").equals("Recording")));
    }

    private static Stream<Instant> timesIn(Xml information, String own, List<Xml> tracks, String ofTrack) {
        return XsdTime.parseExactly(information.text(own))
                .map(Stream::of)
                .orElseGet(() -> tracks.stream().flatMap(track -> XsdTime.parseExactly(track.text(ofTrack)).stream()));
    }

    /** A source's id is a URI, which may end in the token. */
    public boolean isOf(VideoChannel channel) {
        return channel.profiles().stream()
                .flatMap(profile -> Stream.of(profile.source(), profile.sourceConfiguration(), profile.token()))
                .filter(name -> !name.isEmpty())
                .anyMatch(name -> sources.stream()
                        .anyMatch(source -> source.equals(name)
                                || (!name.matches("\\d+") && source.matches(".*[/:#=]" + Pattern.quote(name)))));
    }

    public boolean isFrom(String host) {
        return ReportedAddress.parse(address)
                .filter(source -> source.host().replaceAll("[\\[\\]]", "").equalsIgnoreCase(host))
                .isPresent();
    }

    @Override
    public String toString() {
        return token;
    }
}
