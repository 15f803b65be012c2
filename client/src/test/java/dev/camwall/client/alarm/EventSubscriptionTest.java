package dev.camwall.client.alarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.stream.StreamFault;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSubscriptionTest {
    private final List<String> log = new ArrayList<>();
    private long now;
    private final EventSubscription subscription = new EventSubscription("Yard", false, () -> now, log::add, log::add);

    @ParameterizedTest
    @CsvSource({
        "MOTION, '', Motion, 0",
        "TAMPER, '', Tampering, 20",
        "SIGNAL_LOSS, '', Signal lost, 20",
        "PERSON, '', Person, 5",
        "VEHICLE, '', Vehicle, 5",
        "LINE, '', Line crossed, 10",
        "INTRUSION, '', Intrusion, 10",
        "DOORBELL, '', Doorbell, 10",
        "INPUT, AlarmIn_3, Input 3, 10",
        "INPUT, 1, Input 1, 10",
        "INPUT, '', Input, 10",
        "INPUT, input_2, Input 2, 10",
        "INPUT, '<b>a\nb', Input <b>a b, 10"
    })
    void take_event_givesOnePlainCall(Kind kind, String input, String text, int priority) {
        subscription.onEvent(new CameraEvent(kind, input));

        assertThat(subscription.take())
                .containsExactly(new AlarmTrigger(
                        "Yard", text, priority, "", null, new AlarmTrigger.Origin("event " + text, null)));
        assertThat(subscription.take()).isEmpty();
    }

    @Test
    void take_afterAStorm_isBoundedAndStillHasTheTampering() {
        for (int i = 0; i < 10_000; i++) {
            subscription.onEvent(new CameraEvent(Kind.MOTION, ""));
            subscription.onEvent(new CameraEvent(Kind.INPUT, String.valueOf(i)));
        }
        subscription.onEvent(new CameraEvent(Kind.TAMPER, ""));

        assertThat(subscription.take())
                .hasSize(EventSubscription.MOST_REPEATS + EventSubscription.MOST_DIFFERENT)
                .extracting(AlarmTrigger::text)
                .endsWith("Tampering");
    }

    @Test
    void outage_ofManyTries_isLoggedOnceAndItsEndOnce() {
        assertThat(subscription.isUp()).isFalse();
        subscription.onSubscribed();
        assertThat(subscription.isUp()).isTrue();
        for (int second = 0; second < 5; second++) {
            subscription.onFault(new StreamFault(StreamFault.Cause.REFUSED, "try " + second));
            now += 1_000_000_000;
        }
        assertThat(subscription.isUp()).isFalse();
        subscription.onSubscribed();
        subscription.onSubscribed();

        assertThat(subscription.isUp()).isTrue();
        assertThat(log)
                .containsExactly(
                        "Events of Yard are being missed: refused: try 0", "Events of Yard are back after 5 s");
    }

    @ParameterizedTest
    @CsvSource({"false, false, false", "true, false, true", "false, true, true"})
    void deviceWithNoEvents_isAFaultOnlyIfKindsWereChosenOrItHadSome(boolean chosen, boolean hadSome, boolean fault) {
        EventSubscription events = new EventSubscription("Yard", chosen, () -> now, log::add, log::add);
        if (hadSome) {
            events.onSubscribed();
        }
        for (int minute = 0; minute < 2; minute++) {
            events.onUnsupported(new StreamFault(StreamFault.Cause.NO_SUCH_STREAM, "no service"));
            now += 60_000_000_000L;
        }

        assertThat(events.failingNanos() > 0).isEqualTo(fault);
        assertThat(events.isAbsent()).isNotEqualTo(fault);
        assertThat(log).singleElement().asString().contains(fault ? "are being missed" : "has no ONVIF event service");
    }
}
