package dev.camwall.simulator.search;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.server.Recording;
import dev.camwall.simulator.server.Recording.Stretch;
import dev.camwall.simulator.service.Capabilities;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The part of search.wsdl that finds recordings and their gaps. It has no filters in XPath. Loop thread only. */
public final class SearchService {
    private static final String PAGE = "SearchToken MinResults? MaxResults? WaitTime?";

    private final Device device;
    private final Searches searches;

    public SearchService(Device device, Searches searches) {
        this.device = device;
        this.searches = searches;
    }

    public List<Operation> operations() {
        return List.of(
                new Capabilities(device).operationOf(Service.SEARCH),
                read("GetRecordingSummary", "", call -> summary()),
                read(
                        "GetRecordingInformation",
                        "RecordingToken",
                        call -> information(
                                "tse:RecordingInformation", device.recordedInput(call.text("RecordingToken")), call)),
                read("FindRecordings", "Scope MaxMatches? KeepAliveTime", this::findRecordings),
                read("GetRecordingSearchResults", PAGE, call -> searches.page(Searches.Kind.RECORDINGS, call)),
                read(
                        "FindEvents",
                        "StartPoint EndPoint? Scope SearchFilter IncludeStartState MaxMatches? KeepAliveTime",
                        this::findEvents),
                read("GetEventSearchResults", PAGE, call -> searches.page(Searches.Kind.EVENTS, call)),
                read("EndSearch", "SearchToken", call -> {
                    searches.end(call);
                    return Xml.of("<tse:Endpoint>{}</tse:Endpoint>", device.stamp(Instant.now()));
                }));
    }

    private static Operation read(String name, String shape, Function<SoapCall, Xml> handler) {
        return Operation.of(Ns.SEARCH, name, Operation.Access.READ, shape, handler);
    }

    private Xml findRecordings(SoapCall call) {
        return searches.start(
                Searches.Kind.RECORDINGS,
                call,
                scope(call).stream()
                        .map(input -> information("tt:RecordingInformation", input, call))
                        .toList());
    }

    private Xml findEvents(SoapCall call) {
        if (device.has(Quirk.NO_EVENT_SEARCH)) {
            throw SoapFault.receiver("ActionNotSupported", "Optional Action Not Implemented");
        }
        return searches.start(
                Searches.Kind.EVENTS, call, new RecordingEvents(device).find(call.arguments(), scope(call)));
    }

    /** The union of the sources and recordings that it names, or all if it names none. */
    private List<VideoInput> scope(SoapCall call) {
        Tag scope = call.arguments()
                .child("Scope")
                .expect(Ns.SCHEMA, "IncludedSources* IncludedRecordings* RecordingInformationFilter? Extension?");
        if (scope.find("RecordingInformationFilter").isPresent()) {
            throw SoapFault.invalid("InvalidFilterFault", "The device has no filters in XPath");
        }
        List<VideoInput> named = Stream.concat(
                        scope.all("IncludedSources").stream().map(this::source),
                        scope.all("IncludedRecordings").stream().map(token -> device.recordedInput(token.text())))
                .distinct()
                .toList();
        return named.isEmpty() ? device.listedInputs() : named;
    }

    private VideoInput source(Tag reference) {
        String token = reference.expect(Ns.SCHEMA, "Token ...").child("Token").text();
        return device.inputs().stream()
                .filter(input -> input.sourceToken().equals(token))
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("InvalidSource", "The recording source is not valid"));
    }

    private Xml summary() {
        List<Stretch> all = device.inputs().stream()
                .flatMap(input -> device.recording(input).stretches().stream())
                .toList();
        Instant now = Instant.now();
        return Xml.of(
                """
                <tse:Summary>
                  <tt:DataFrom>{}</tt:DataFrom><tt:DataUntil>{}</tt:DataUntil><tt:NumberRecordings>{}</tt:NumberRecordings>
                </tse:Summary>
                """,
                device.stamp(all.stream()
                        .map(Stretch::from)
                        .min(Comparator.naturalOrder())
                        .orElse(now)),
                device.stamp(all.stream()
                        .map(Stretch::to)
                        .max(Comparator.naturalOrder())
                        .orElse(now)),
                device.inputs().size());
    }

    private Xml information(String tag, VideoInput input, SoapCall call) {
        List<Stretch> stretches = device.recording(input).stretches();
        Xml bounds = Xml.NONE;
        Xml track = Xml.NONE;
        if (!stretches.isEmpty()) {
            Instant from = device.stamp(stretches.get(0).from());
            Instant to = device.stamp(stretches.get(stretches.size() - 1).to());
            bounds = Xml.of(
                    "<tt:EarliestRecording>{}</tt:EarliestRecording><tt:LatestRecording>{}</tt:LatestRecording>",
                    from,
                    to);
            track = Xml.of("""
                    <tt:Track>
                      <tt:TrackToken>{}</tt:TrackToken><tt:TrackType>Video</tt:TrackType><tt:Description/>
                      <tt:DataFrom>{}</tt:DataFrom><tt:DataTo>{}</tt:DataTo>
                    </tt:Track>
                    """, Recording.TRACK, from, to);
        }
        return Xml.of(
                """
                <{}>
                  <tt:RecordingToken>{}</tt:RecordingToken><tt:Source>{}</tt:Source>{}<tt:Content/>{}
                  <tt:RecordingStatus>{}</tt:RecordingStatus>
                </{}>
                """,
                tag,
                input.recordingToken(),
                sourceInformation(input, call),
                bounds,
                track,
                stretches.stream().anyMatch(Stretch::growing) ? "Recording" : "Stopped",
                tag);
    }

    private Xml sourceInformation(VideoInput input, SoapCall call) {
        boolean named = !device.has(Quirk.RECORDING_SOURCE_OPAQUE);
        return Xml.of(
                """
                <tt:SourceId>{}</tt:SourceId><tt:Name>{}</tt:Name><tt:Location/><tt:Description/>
                <tt:Address>{}</tt:Address>{}
                """,
                named ? input.sourceToken() : "urn:camwall:simulator:recorded",
                named ? input.camera().name() : "",
                named ? device.addresses().stream(input.profiles().get(0), call.local()) : "",
                Xml.of("<tt:VideoSourceToken>{}</tt:VideoSourceToken>", input.sourceToken())
                        .onlyIf(named));
    }
}
