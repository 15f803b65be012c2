package dev.camwall.protocol.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.model.StreamSelector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("It reads the log on standard error")
class SubscriptionTest implements CameraEventListener {
    private static final String LOST = Messages.of("tns1:VideoSource/SignalLoss", "Changed", "Channel=2", "State=true");

    private final ScriptedDevice device = new ScriptedDevice("a", "b");
    private final List<Kind> kinds = new CopyOnWriteArrayList<>();
    private final List<StreamFault> faults = new CopyOnWriteArrayList<>();
    private volatile boolean up;

    SubscriptionTest() throws IOException {}

    @Override
    public void onSubscribed() {
        up = true;
    }

    @Override
    public void onEvent(CameraEvent event) {
        kinds.add(event.kind());
    }

    @Override
    public void onFault(StreamFault fault) {
        up = false;
        faults.add(fault);
    }

    private void listen() {
        new OnvifEvents()
                .listen(device.client, new StreamSelector(2, null, null, false), EnumSet.allOf(Kind.class), this);
    }

    private static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .until(condition);
    }

    @AfterEach
    void close() {
        device.close();
    }

    @Test
    void pull_thatIsHungUpOnTwice_isSentAgainToTheSamePoint() {
        AtomicInteger pulls = new AtomicInteger();
        device.hangsUp = seconds -> pulls.incrementAndGet() <= 2;
        device.waiting.add(LOST);
        listen();

        until(() -> kinds.equals(List.of(Kind.SIGNAL_LOSS)));
        assertThat(faults).isEmpty();
        assertThat(device.operations).containsOnlyOnce("CreatePullPointSubscription", "GetProfiles");
    }

    @Test
    void pull_ofADeviceThatHangsUpAfterFiveSeconds_becomesShorterThanThat() {
        device.hangsUp = seconds -> {
            device.skippedNanos.addAndGet(seconds > 5 ? TimeUnit.SECONDS.toNanos(5) : 0);
            return seconds > 5;
        };
        listen();
        until(() -> up);
        device.waiting.add(LOST);

        until(() -> kinds.equals(List.of(Kind.SIGNAL_LOSS)));
        assertThat(faults).isEmpty();
        assertThat(device.operations).containsOnlyOnce("CreatePullPointSubscription");
    }

    @Test
    void pull_thatIsAlwaysHungUpOn_isAnOutageThatKeepsItsMessages() {
        listen();
        until(() -> up);
        AtomicInteger hangUps = new AtomicInteger();
        device.hangsUp = seconds -> {
            if (up) {
                hangUps.incrementAndGet();
                return true;
            }
            device.waiting.add(LOST);
            return false;
        };

        until(() -> !kinds.isEmpty());
        assertThat(hangUps).hasValueGreaterThanOrEqualTo(4);
        assertThat(faults).extracting(StreamFault::cause).containsOnly(StreamFault.Cause.DISCONNECTED);
        assertThat(device.operations).containsOnlyOnce("CreatePullPointSubscription");
    }

    @Test
    void pacing_overImmediateHangUps_slowsDownAndThenGivesThePointUp() {
        PullPacing pacing = new PullPacing();
        List<Long> pauses = new CopyOnWriteArrayList<>();
        while (!pacing.isLost()) {
            pacing.onHangUp(0, 0);
            pauses.add(TimeUnit.NANOSECONDS.toMillis(pacing.pauseNanos()));
        }

        assertThat(pauses).containsExactly(250L, 500L, 1000L, 2000L, 2000L, 2000L);
        assertThat(pacing.pullSeconds(0)).isZero();
        assertThat(pacing.pullSeconds(TimeUnit.MINUTES.toNanos(5))).isEqualTo(8);
    }

    @Test
    void pacing_whereAHangUpCostsThePoint_givesTheNextOneShorterPulls() {
        PullPacing pacing = new PullPacing();
        pacing.onHangUp(TimeUnit.SECONDS.toNanos(5), 0);

        assertThat(pacing.pullSeconds(0)).isEqualTo(8);
        assertThat(pacing.afterLoss(0).pullSeconds(0)).isEqualTo(4);
    }

    @Test
    void messages_ofADescribedTopic_areReadByItsDescription() {
        String topic = "tns1:Device/Trigger/acme:AlarmInput";
        device.topicSet = Messages.described(topic, true, "Gain=xs:int;Wire=xs:boolean");
        device.waiting.add(Messages.of(topic, "Changed", "Input=1", "Gain=0;Wire=1") + LOST);
        listen();

        until(() -> kinds.contains(Kind.SIGNAL_LOSS));
        assertThat(kinds).containsExactly(Kind.INPUT, Kind.SIGNAL_LOSS);
    }

    @Test
    void unknownTopics_inAFlood_areLoggedOnceEachAsShortLinesUpToALimit() {
        String odd = Messages.of("acme:Odd&#10;ERROR forged&#x202E;" + "x".repeat(5000), "", "", "");
        device.waiting.add(odd + odd);
        IntStream.range(0, 300).forEach(i -> device.waiting.add(Messages.of("acme:Thing" + i, "", "", "")));
        device.waiting.add(LOST);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream err = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            listen();
            until(() -> !kinds.isEmpty());
        } finally {
            System.setErr(err);
        }

        assertThat(log.toString(UTF_8).lines().filter(line -> line.contains("sends the event")))
                .hasSize(100)
                .allMatch(line -> line.length() < 500)
                .filteredOn(line -> line.contains("'Odd ERROR forged xxx"))
                .hasSize(1);
    }

    @Test
    @Tag("slow")
    void pull_thatADeviceNeverAnswersThoughItRenews_isAnOutageUntilOneIsAnswered() {
        device.silent = true;
        listen();
        until(() -> up || !faults.isEmpty());
        assertThat(up).isFalse();
        assertThat(faults.get(0).detail()).contains("answers no pull");

        device.silent = false;
        device.waiting.add(LOST);
        until(() -> up && kinds.equals(List.of(Kind.SIGNAL_LOSS)));
    }

    @Test
    void input_thatNamesAVideoSource_goesToThatCameraAndAnyOtherToTheFirst() {
        String topic = "tns1:VideoSource/tns1:Device/Trigger/DigitalInput";
        List<String> heard = new CopyOnWriteArrayList<>();
        OnvifEvents events = new OnvifEvents();
        for (int channel : List.of(1, 2)) {
            events.listen(
                    device.client,
                    new StreamSelector(channel, null, null, false),
                    EnumSet.of(Kind.INPUT),
                    new CameraEventListener() {
                        @Override
                        public void onSubscribed() {
                            up = channel == 2;
                        }

                        @Override
                        public void onEvent(CameraEvent event) {
                            heard.add(channel + " " + event.input());
                        }

                        @Override
                        public void onFault(StreamFault fault) {
                            faults.add(fault);
                        }
                    });
        }
        until(() -> up);
        for (String source : List.of("Source=b;Input=1", "Source=a;Input=1", "Input=2")) {
            device.waiting.add(Messages.of(topic, "Changed", source, "State=true"));
        }

        until(() -> heard.contains("1 2"));
        assertThat(heard).containsExactly("2 1", "1 1", "1 2");
    }
}
