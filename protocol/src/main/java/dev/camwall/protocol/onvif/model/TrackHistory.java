package dev.camwall.protocol.onvif.model;

import dev.camwall.media.archive.Span;
import dev.camwall.protocol.soap.Xml;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When one recording's video came and went, from the events of a search. */
public final class TrackHistory {
    private record Change(Instant time, boolean present, boolean startState) {}

    private final Recording recording;
    private final Map<String, List<Change>> byTrack = new HashMap<>();

    public TrackHistory(Recording recording) {
        this.recording = recording;
    }

    /** Takes a FindEventResult. Devices that ignore the search's scope or filter send others too. */
    public void add(Xml result) {
        String track = result.text("TrackToken");
        Optional<Instant> time = XsdTime.parseExactly(result.text("Time"));
        if (time.isEmpty()
                || !result.text("RecordingToken").equals(recording.token())
                || !(recording.videoTracks().isEmpty()
                        || recording.videoTracks().contains(track))) {
            return;
        }
        for (Xml item : result.all("Event", "Message", "Message", "Data", "SimpleItem")) {
            if (item.attribute("Name").equals("IsDataPresent")) {
                byTrack.computeIfAbsent(track, first -> new ArrayList<>())
                        .add(new Change(
                                time.get(), isTrue(item.attribute("Value")), isTrue(result.text("StartStateEvent"))));
            }
        }
    }

    private static boolean isTrue(String value) {
        return value.strip().matches("(?i)true|1");
    }

    public boolean isEmpty() {
        return byTrack.isEmpty();
    }

    /** Video that was there before the first event, or still is after the last, is taken to fill {@code bounds}. */
    public List<Span> spans(Span bounds) {
        List<Span> spans = new ArrayList<>();
        for (List<Change> changes : byTrack.values()) {
            // At one instant, the start state comes first, and one file ends before the next begins.
            changes.sort(Comparator.comparing(Change::time)
                    .thenComparing(change -> !change.startState)
                    .thenComparing(Change::present));
            Instant since = changes.get(0).present || changes.get(0).startState ? null : bounds.start();
            for (Change change : changes) {
                if (!change.present) {
                    addSpan(since, change.time, spans);
                    since = null;
                } else if (since == null) {
                    since = change.time;
                }
            }
            addSpan(since, bounds.end(), spans);
        }
        return spans;
    }

    private static void addSpan(@Nullable Instant start, Instant end, List<Span> spans) {
        if (start != null && start.isBefore(end)) {
            spans.add(new Span(start, end));
        }
    }
}
