package dev.camwall.simulator.event;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import dev.camwall.simulator.soap.XsdValue;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** How the event service reads and writes times, by the device's clock and with its quirks. */
final class EventTimes {
    static final Duration DEFAULT_LIFE = Duration.ofSeconds(60);

    private final Device device;

    EventTimes(Device device) {
        this.device = device;
    }

    /** The two elements that tell a client how long its subscription has left. */
    Xml span(Ns namespace, Duration left) {
        // From one whole second, so that their difference never promises more than is left.
        Instant now = device.now().truncatedTo(ChronoUnit.SECONDS);
        String prefix = namespace.prefix();
        return Xml.of(
                "<{}:CurrentTime>{}</{}:CurrentTime><{}:TerminationTime>{}</{}:TerminationTime>",
                prefix,
                write(now),
                prefix,
                prefix,
                write(now.plus(left)),
                prefix);
    }

    /** The same, in the order of a RenewResponse. */
    Xml renewal(Duration left) {
        Instant now = device.now().truncatedTo(ChronoUnit.SECONDS);
        return Xml.of(
                "<wsnt:TerminationTime>{}</wsnt:TerminationTime><wsnt:CurrentTime>{}</wsnt:CurrentTime>",
                write(now.plus(left)),
                write(now));
    }

    String now() {
        return write(device.now());
    }

    String write(Instant time) {
        if (!device.has(Quirk.ODD_TIMES)) {
            return time.truncatedTo(ChronoUnit.SECONDS).toString();
        }
        OffsetDateTime early = time.atOffset(ZoneOffset.UTC).minusHours(1);
        return String.format(
                Locale.ROOT,
                "%sT%02d:%02d:%02dZ",
                early.toLocalDate(),
                early.getHour(),
                early.getMinute() + 60,
                early.getSecond());
    }

    /** What a wsnt:AbsoluteOrRelativeTimeType asks for. Nil asks for no end. */
    Duration life(Tag termination, String fault) {
        if (termination.flag(Ns.XSI, "nil")) {
            return device.longestSubscription();
        }
        XsdValue asked = termination.value();
        Duration life;
        if (asked.text().startsWith("P")) {
            life = asked.asDuration().dividedBy(device.has(Quirk.DURATION_MISREAD) ? 60 : 1);
        } else if (device.has(Quirk.ZONE_OFFSET_REFUSED) && !asked.text().endsWith("Z")) {
            throw SoapFault.sender("InvalidArgVal", "Argument Value Invalid");
        } else {
            life = Duration.between(device.now(), asked.asInstant());
        }
        if (life.isNegative() || life.isZero()) {
            Xml earliest = Xml.of(
                    "<wsnt:MinimumTime>{}</wsnt:MinimumTime>",
                    write(device.now().plusSeconds(1)));
            throw fault("wsnt:" + fault, "The termination time has passed on the device's clock", earliest);
        }
        return granted(life);
    }

    Duration granted(Duration asked) {
        return asked.compareTo(device.longestSubscription()) < 0 ? asked : device.longestSubscription();
    }

    /** Every fault of WS-BaseFaults says when it happened. */
    SoapFault fault(String name, String reason, Xml more) {
        return SoapFault.detailed(
                reason, Xml.of("<{}><wsrf-bf:Timestamp>{}</wsrf-bf:Timestamp>{}</{}>", name, now(), more, name));
    }

    SoapFault unknownSubscription() {
        return fault("wsrf-r:ResourceUnknownFault", "No such subscription", Xml.NONE);
    }
}
