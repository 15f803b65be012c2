package dev.camwall.simulator.event;

import static dev.camwall.simulator.soap.Operation.Access.READ;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Xml;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What a subscription's own address answers. Renew and Unsubscribe are WS-BaseNotification's. Loop thread only. */
public final class PullPointService {
    public static final String PATH = "/onvif/pullpoint";
    static final String PATH_AND_ID = PATH + "?id=";

    private static final String PULL_POINT = Ns.EVENTS.uri() + "/PullPointSubscription/";
    private static final String MANAGER = "http://docs.oasis-open.org/wsn/bw-2/SubscriptionManager/";
    /** The least that ONVIF Core 9.1.2 allows. */
    private static final Duration LONGEST_PULL = Duration.ofSeconds(60);

    private static final int MAX_MESSAGES = 100;

    private final Device device;
    private final Subscriptions subscriptions;
    private final EventTimes times;

    public PullPointService(Device device, Subscriptions subscriptions) {
        this.device = device;
        this.subscriptions = subscriptions;
        times = new EventTimes(device);
    }

    public List<Operation> operations() {
        return List.of(
                new Operation(
                        Ns.EVENTS,
                        "PullMessages",
                        READ,
                        "Timeout MessageLimit ...",
                        PULL_POINT + "PullMessagesRequest",
                        this::pull),
                Operation.of(Ns.EVENTS, "SetSynchronizationPoint", READ, "", this::synchronize)
                        .withAction(PULL_POINT + "SetSynchronizationPointRequest"),
                Operation.of(Ns.NOTIFICATION, "Renew", READ, "TerminationTime ...", this::renew)
                        .withAction(MANAGER + "RenewRequest"),
                Operation.of(Ns.NOTIFICATION, "Unsubscribe", READ, "...", this::unsubscribe)
                        .withAction(MANAGER + "UnsubscribeRequest"));
    }

    private CompletableFuture<Xml> pull(SoapCall call) {
        Duration timeout = call.arguments().child("Timeout").value().asDuration();
        int limit = call.arguments().child("MessageLimit").value().asInt();
        if (timeout.compareTo(LONGEST_PULL) > 0 || limit < 1) {
            throw SoapFault.detailed(
                    "The timeout or the message limit is out of range", Xml.of("""
                    <tev:PullMessagesFaultResponse>
                      <tev:MaxTimeout>{}</tev:MaxTimeout><tev:MaxMessageLimit>{}</tev:MaxMessageLimit>
                    </tev:PullMessagesFaultResponse>
                    """, LONGEST_PULL, MAX_MESSAGES));
        }
        return addressed(call).pull(timeout, Math.min(limit, MAX_MESSAGES), !device.has(Quirk.RENEW_NEEDED));
    }

    private Xml synchronize(SoapCall call) {
        subscriptions.synchronize(addressed(call));
        return Xml.NONE;
    }

    private Xml renew(SoapCall call) {
        if (device.has(Quirk.RENEW_REFUSED)) {
            throw SoapFault.sender("UnknownAction", "Unknown Action");
        }
        PullPoint point = addressed(call);
        Duration life = times.life(call.arguments().child("TerminationTime"), "UnacceptableTerminationTimeFault");
        point.endIn(life);
        return times.renewal(life);
    }

    private Xml unsubscribe(SoapCall call) {
        addressed(call).end();
        return Xml.NONE;
    }

    /** WS-Addressing's SOAP binding, 3.4: a reference parameter comes back as a header that is marked as one. */
    private PullPoint addressed(SoapCall call) {
        if (call.target().startsWith(PATH_AND_ID)) {
            return subscriptions.get(call.target().substring(PATH_AND_ID.length()));
        }
        return subscriptions.get(call.envelope()
                .header(Ns.VENDOR, "SubscriptionId")
                .filter(header -> header.flag(Ns.ADDRESSING, "IsReferenceParameter"))
                .orElseThrow(() -> SoapFault.sender(
                        "InvalidArgs", "The header SubscriptionId, with wsa:IsReferenceParameter, is missing"))
                .text());
    }
}
