package dev.camwall.simulator.onvif;

import static dev.camwall.simulator.onvif.Soap.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.onvif.Soap.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class EventTest extends OnvifFixture {
    private static final String CHANGES = "<e:SubscriptionPolicy><e:ChangedOnly/></e:SubscriptionPolicy>";
    private static final String RENEW = "<n:Renew><n:TerminationTime>PT10M</n:TerminationTime></n:Renew>";

    @Test
    void pull_afterSubscribing_givesEachStateAndThenWaitsForAChange() throws IOException {
        SimulatedDevice device = onvif.add(recorder());
        device.setInput(1, true);
        String point = subscribe(device, "").text("Address");

        Reply first = call(point, pull("PT60S", 7));
        assertThat(first.attributes("Message", "PropertyOperation"))
                .filteredOn("Initialized"::equals)
                .hasSize(7);
        assertThat(first.attributes("SimpleItem", "Value"))
                .containsSequence("input_1", "true")
                .containsOnlyOnce("true");
        assertThat(call(point, pull("PT60S", 7)).texts("Topic")).hasSize(3);

        Socket waiting = startPull(device, point);
        device.setMotion(2, true);
        Reply change = Soap.receive(waiting);
        assertThat(change.texts("Topic"))
                .containsExactly("tns1:RuleEngine/CellMotionDetector/Motion", "tns1:VideoSource/MotionAlarm");
        assertThat(change.attributes("SimpleItem", "Value"))
                .startsWith("source_config_2")
                .endsWith("true", "source_2", "true");
        assertThat(change.body()).contains("Changed").doesNotContain("Initialized");

        device.setMotion(2, true);
        assertThat(call(point, pull("PT0.05S", 7)).texts("Topic")).isEmpty();
    }

    @Test
    void pull_abandoned_losesNoMessage() throws IOException {
        SimulatedDevice device = onvif.add(camera());
        String point = subscribe(device, CHANGES).text("Address");
        startPull(device, point).close();
        await().until(() -> device.waitingPulls() == 0);

        device.setTamper(1, true);

        assertThat(call(point, pull("PT0S", 9)).texts("Topic"))
                .containsExactly(
                        "tns1:RuleEngine/TamperDetector/Tamper", "tns1:VideoSource/GlobalSceneChange/ImagingService");
    }

    @Test
    void subscribe_withAFilter_hearsOnlyItsTopics() throws IOException {
        SimulatedDevice device = onvif.add(camera());
        String filter =
                "<e:Filter><n:TopicExpression Dialect='http://www.onvif.org/ver10/tev/topicExpression/ConcreteSet'>"
                        + "top:Device//.|top:VideoSource/MotionAlarm</n:TopicExpression></e:Filter>";

        assertThat(call(subscribe(device, filter).text("Address"), pull("PT0S", 9))
                        .texts("Topic"))
                .containsExactly("tns1:VideoSource/MotionAlarm", "tns1:Device/Trigger/DigitalInput");
        assertThat(subscribe(device, filter.replace("top:", "tns1:")).elements("InvalidTopicExpressionFault"))
                .hasSize(1);
    }

    @Test
    void subscription_pulled_livesOnUnlessRenewIsNeeded() throws IOException {
        SimulatedDevice device = onvif.add(camera());
        String point = subscribe(device, "").text("Address");
        assertThat(left(call(point, RENEW))).isEqualTo(Duration.ofMinutes(10));
        call(point, RENEW.replace("PT10M", "PT30S"));
        assertThat(left(call(point, pull("PT60S", 1)))).isGreaterThanOrEqualTo(Duration.ofSeconds(60));

        device.setQuirk(Quirk.RENEW_NEEDED, true);
        String brief = subscribe(device, lasting("PT0.3S") + CHANGES).text("Address");
        assertThat(call(brief, pull("PT60S", 1)).elements("ResourceUnknownFault"))
                .hasSize(1);
        assertThat(device.subscriptions()).isEqualTo(1);

        device.setQuirk(Quirk.RENEW_REFUSED, true);
        assertThat(call(point, RENEW).status()).isEqualTo(400);
        assertThat(call(point, "<n:Unsubscribe/>").status()).isEqualTo(200);
        assertThat(device.subscriptions()).isZero();
    }

    @Test
    void subscribe_terminationTimes_areReadAsEachQuirkSays() throws IOException {
        SimulatedDevice device = onvif.add(camera().withClockOffset(Duration.ofHours(1)));
        String later = Instant.now().plus(Duration.ofHours(2)).toString();
        String offset = lasting(later.replace("Z", "+00:00"));
        assertThat(left(subscribe(device, offset))).isBetween(Duration.ofMinutes(55), Duration.ofMinutes(60));
        assertThat(subscribe(device, lasting(Instant.now().plusSeconds(600).toString()))
                        .elements("UnacceptableInitialTerminationTimeFault"))
                .hasSize(1);

        device.setQuirk(Quirk.TERMINATION_TIME_NEEDED, true);
        assertThat(subscribe(device, "").status()).isEqualTo(500);
        device.setQuirk(Quirk.ZONE_OFFSET_REFUSED, true);
        assertThat(subscribe(device, offset).status()).isEqualTo(400);
        device.setQuirk(Quirk.DURATION_MISREAD, true);
        assertThat(left(subscribe(device, lasting("PT10M")))).isEqualTo(Duration.ofSeconds(10));
        assertThat(left(subscribe(device, lasting(later)))).isGreaterThan(Duration.ofMinutes(55));

        device.setQuirk(Quirk.ODD_TIMES, true);
        device.setClockOffset(Duration.between(Instant.now(), Instant.parse("2020-03-01T00:01:00Z")));
        assertThat(subscribe(device, lasting("PT10M")).text("CurrentTime")).startsWith("2020-02-29T23:61:");
    }

    @Test
    void subscribe_longerThanTheDeviceGrants_isCutShort() throws IOException {
        SimulatedDevice device = onvif.add(camera().withLongestSubscription(Duration.ofSeconds(20)));
        assertThat(left(subscribe(device, lasting("PT10M")))).isEqualTo(Duration.ofSeconds(20));
    }

    @Test
    void pull_idAsParameter_needsItBackAsAMarkedHeader() throws IOException {
        SimulatedDevice device = onvif.add(camera().with(Quirk.SUBSCRIPTION_ID_AS_PARAMETER));
        Reply made = subscribe(device, "");
        String point = made.text("Address");
        String header = "<SubscriptionId xmlns='"
                + made.elements("SubscriptionId").get(0).getNamespaceURI() + "' a:IsReferenceParameter='true'>"
                + made.text("SubscriptionId") + "</SubscriptionId>";

        assertThat(call(point, pull("PT0S", 1)).status()).isEqualTo(400);
        assertThat(call(point, header.replace("true", "false"), pull("PT0S", 1)).status())
                .isEqualTo(400);
        assertThat(call(point, header, pull("PT0S", 1)).texts("Topic")).hasSize(1);
    }

    @Test
    void powerOff_duringAPull_dropsItAndForgetsTheSubscription() throws IOException {
        SimulatedDevice device = onvif.add(camera());
        String point = subscribe(device, CHANGES).text("Address");
        Socket waiting = startPull(device, point);

        device.powerOff();
        assertThatThrownBy(() -> Soap.receive(waiting)).isInstanceOf(UncheckedIOException.class);
        assertThatThrownBy(() -> subscribe(device, "")).isInstanceOf(UncheckedIOException.class);
        device.powerOn();

        assertThat(subscribe(device, "").text("Address")).isNotEqualTo(point);
        assertThat(call(point, pull("PT0S", 1)).elements("ResourceUnknownFault"))
                .hasSize(1);
    }

    private static Reply subscribe(SimulatedDevice device, String arguments) {
        return call(
                at(device, "events"),
                "<e:CreatePullPointSubscription>" + arguments + "</e:CreatePullPointSubscription>");
    }

    private static String lasting(String time) {
        return "<e:InitialTerminationTime>" + time + "</e:InitialTerminationTime>";
    }

    private static String pull(String timeout, int limit) {
        return "<e:PullMessages><e:Timeout>" + timeout + "</e:Timeout><e:MessageLimit>" + limit
                + "</e:MessageLimit></e:PullMessages>";
    }

    private static Socket startPull(SimulatedDevice device, String point) {
        Socket socket = Soap.send(point, Soap.TYPE, Soap.envelope("", pull("PT60S", 9)));
        await().until(() -> device.waitingPulls() == 1);
        return socket;
    }

    private static Duration left(Reply reply) {
        return Duration.between(Instant.parse(reply.text("CurrentTime")), Instant.parse(reply.text("TerminationTime")));
    }
}
