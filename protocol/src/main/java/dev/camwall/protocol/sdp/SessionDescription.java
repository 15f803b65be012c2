package dev.camwall.protocol.sdp;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.ArrayList;
import java.util.List;

/** An SDP text (RFC 8866). Cameras get nearly every kind of line wrong, so only m=, a= and c= lines are read. */
public final class SessionDescription {
    private static final int MAX_TRACKS = 64;

    private final MediaSection session = new MediaSection("");
    private final List<MediaSection> tracks = new ArrayList<>();

    public SessionDescription(String text) {
        MediaSection section = session;
        for (String line : text.lines().map(String::trim).toList()) {
            if (line.startsWith("m=")) {
                if (tracks.size() == MAX_TRACKS) {
                    throw new FaultException(Cause.OVER_LIMIT, "a description of more than " + MAX_TRACKS + " tracks");
                }
                section = new MediaSection(line.substring(2).trim());
                tracks.add(section);
            } else if (line.startsWith("c=")) {
                section.setConnection(line.substring(2));
            } else if (line.startsWith("a=")) {
                section.addAttribute(line.substring(2));
            }
        }
        if (tracks.isEmpty()) {
            throw new FaultException(Cause.BAD_REPLY, "the reply to DESCRIBE lists no track");
        }
    }

    /** The control attribute of the whole session, or empty. */
    public String control() {
        return session.control();
    }

    /** The control attributes of the tracks that have one. */
    public List<String> trackControls() {
        return tracks.stream()
                .map(MediaSection::control)
                .filter(control -> !control.isEmpty())
                .distinct()
                .toList();
    }

    /** Every format of every video track, in the camera's order. Direction is ignored, as cameras get it backwards. */
    public List<TrackFormat> videoFormats() {
        return formats("video");
    }

    public List<TrackFormat> soundFormats() {
        return formats("audio");
    }

    private List<TrackFormat> formats(String kind) {
        List<TrackFormat> formats = new ArrayList<>();
        for (MediaSection track : tracks) {
            if (track.isOfKind(kind)) {
                for (int type : track.payloadTypes()) {
                    String size = track.size(type).isEmpty() ? session.size(type) : track.size(type);
                    String address = track.address().isEmpty() ? session.address() : track.address();
                    formats.add(
                            TrackFormat.of(type, track, fmtp(track, type), size, address, track.protection(session)));
                }
            }
        }
        return formats;
    }

    /** The video's fmtp may sit under a track that has no such payload type, and any fmtp may name a wrong type. */
    private String fmtp(MediaSection track, int type) {
        String found = track.formatParameters(type);
        for (MediaSection other : tracks) {
            if (found.isEmpty() && other.encoding(type).isEmpty()) {
                found = other.formatParameters(type);
            }
        }
        return found.isEmpty() ? track.strayFormatParameters() : found;
    }
}
