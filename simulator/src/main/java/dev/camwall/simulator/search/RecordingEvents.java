package dev.camwall.simulator.search;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.event.TopicFilter;
import dev.camwall.simulator.server.Recording;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The results of FindEvents: where each recording, and its one track, starts and stops. */
final class RecordingEvents {
    private static final String RECORDING_STATE = "RecordingHistory/Recording/State";
    private static final String TRACK_STATE = "RecordingHistory/Track/State";

    /**
     * @param time by the device's clock
     * @param virtual whether it only tells the state at an end of the search
     */
    private record Change(VideoInput input, Instant time, boolean present, boolean virtual) {}

    private final Device device;

    RecordingEvents(Device device) {
        this.device = device;
    }

    /** In the order of time, or against it if the end is before the start. */
    List<Xml> find(Tag arguments, List<VideoInput> scope) {
        Instant start = arguments.child("StartPoint").value().asInstant();
        Instant end =
                arguments.find("EndPoint").map(tag -> tag.value().asInstant()).orElse(Instant.MAX);
        boolean withStates = arguments.child("IncludeStartState").value().asBoolean();
        List<String> topics =
                TopicFilter.passing(device, arguments.child("SearchFilter"), List.of(RECORDING_STATE, TRACK_STATE));
        boolean backwards = end.isBefore(start);
        Instant from = backwards ? end : start;
        Instant to = backwards ? start : end;
        List<Change> found = new ArrayList<>();
        for (VideoInput input : scope) {
            List<Change> changes = changes(input);
            if (withStates) {
                found.add(stateAt(from, input, changes));
            }
            changes.stream()
                    .filter(change ->
                            !change.time().isBefore(from) && !change.time().isAfter(to))
                    .forEach(found::add);
            if (withStates && backwards) {
                found.add(stateAt(to, input, changes));
            }
        }
        found.sort(Comparator.comparing(Change::time));
        if (backwards) {
            Collections.reverse(found);
        }
        return found.stream()
                .flatMap(change -> topics.stream().map(topic -> result(change, topic)))
                .toList();
    }

    private List<Change> changes(VideoInput input) {
        List<Change> changes = new ArrayList<>();
        for (Recording.Stretch stretch : device.recording(input).stretches()) {
            changes.add(new Change(input, device.stamp(stretch.from()), true, false));
            if (!stretch.growing()) {
                changes.add(new Change(input, device.stamp(stretch.to()), false, false));
            }
        }
        return changes;
    }

    private static Change stateAt(Instant time, VideoInput input, List<Change> changes) {
        boolean present = changes.stream()
                .filter(change -> !change.time().isAfter(time))
                .reduce((earlier, later) -> later)
                .map(Change::present)
                .orElse(false);
        return new Change(input, time, present, true);
    }

    private static Xml result(Change change, String topic) {
        boolean ofTrack = topic.equals(TRACK_STATE);
        String token = change.input().recordingToken();
        return Xml.of(
                """
                <tt:Result>
                  <tt:RecordingToken>{}</tt:RecordingToken><tt:TrackToken>{}</tt:TrackToken><tt:Time>{}</tt:Time>
                  <tt:Event>
                    <wsnt:Topic Dialect="{}">tns1:{}</wsnt:Topic>
                    <wsnt:Message>
                      <tt:Message UtcTime="{}" PropertyOperation="{}">
                        <tt:Source><tt:SimpleItem Name="RecordingToken" Value="{}"/>{}</tt:Source>
                        <tt:Data><tt:SimpleItem Name="{}" Value="{}"/></tt:Data>
                      </tt:Message>
                    </wsnt:Message>
                  </tt:Event>
                  <tt:StartStateEvent>{}</tt:StartStateEvent>
                </tt:Result>
                """,
                token,
                Recording.TRACK,
                change.time(),
                TopicFilter.CONCRETE_SET,
                topic,
                change.time(),
                change.virtual() ? "Initialized" : "Changed",
                token,
                Xml.of("<tt:SimpleItem Name=\"Track\" Value=\"{}\"/>", Recording.TRACK)
                        .onlyIf(ofTrack),
                ofTrack ? "IsDataPresent" : "IsRecording",
                change.present(),
                change.virtual());
    }
}
