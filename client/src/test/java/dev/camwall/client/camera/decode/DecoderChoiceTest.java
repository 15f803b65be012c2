package dev.camwall.client.camera.decode;

import static dev.camwall.client.Units.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareCapacity;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.renderer.upload.CudaShrinker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.junit.jupiter.api.Test;

/** Streams at 25 fps with a key frame each second, whose units take the times that a test sets. */
class DecoderChoiceTest implements Decoding.Listener {
    private final TestClock clock = new TestClock();
    private final DecodePools workers = new DecodePools(
            new DecodePool("cpu", 0, clock), new DecodePool("hardware", 0, clock), new HardwareCapacity());
    private final Decoding decoding = new Decoding(
            new Decoders(Backend.VAAPI, null),
            new CudaShrinker(Thumbnails.WIDTH, Thumbnails.HEIGHT),
            workers,
            new ScheduledThreadPoolExecutor(0),
            clock,
            this);
    private final List<DecoderChoice> streams = new ArrayList<>();
    private final List<HardwareFault> faults = new ArrayList<>();
    private int hardwareMillis = 2;
    private int cpuMillis = 4;
    private boolean allGiveUpFrames;
    private int moves;
    private long mostOnCpu;

    private void add(int count) {
        for (int i = 0; i < count; i++) {
            streams.add(new DecoderChoice("camera", decoding));
        }
    }

    private void run(int seconds) {
        for (int frame = 0; frame < 25 * seconds; frame++) {
            for (DecoderChoice stream : streams) {
                moves += frame % 25 == 0 && stream.review(true, clock.nanos()) ? 1 : 0;
                int millis = stream.isOnHardware() ? hardwareMillis : cpuMillis;
                if ((millis > 40 || allGiveUpFrames) && frame % 25 >= 5) {
                    stream.onFrameGivenUp();
                } else {
                    long began = clock.nanos() - millis * MILLI;
                    stream.onUnitDone(began, began, true);
                }
            }
            mostOnCpu = Math.max(mostOnCpu, streams.size() - onHardware());
            clock.pass(Duration.ofMillis(40));
        }
    }

    private void settle(int count) {
        add(count);
        run(60);
        assertThat(onHardware()).isEqualTo(count);
        moves = 0;
        mostOnCpu = 0;
    }

    private long onHardware() {
        return streams.stream().filter(DecoderChoice::isOnHardware).count();
    }

    @Test
    void hardware_thatTurnsSlow_losesEveryStreamSoonAndForLong() {
        settle(64);
        hardwareMillis = 90;

        run(10);
        assertThat(onHardware()).isZero();
        assertThat(faults).hasSize(64).containsOnly(HardwareFault.SLOW);

        run(3600);
        assertThat(moves - 64)
                .as("one stream's tries in an hour, there and back")
                .isBetween(2, 8);
    }

    @Test
    void hardware_thatIsWellAgain_getsItsStreamsBack() {
        settle(16);
        hardwareMillis = 90;
        run(10);
        hardwareMillis = 2;

        run(16 * 60);

        assertThat(onHardware()).isEqualTo(16);
    }

    @Test
    void hardware_thatFailedItsStreams_getsNoNewOnes() {
        settle(1);
        streams.get(0).onFault(HardwareFault.ERRORS);
        add(8);

        run(60);

        assertThat(moves).isZero();
    }

    @Test
    void hardware_thatFailedOneStreamOfMany_keepsTheRestAndTakesNewOnes() {
        settle(8);
        streams.get(0).onFault(HardwareFault.ERRORS);
        add(1);

        run(5);

        assertThat(onHardware()).isEqualTo(8);
        assertThat(streams.get(0).isOnHardware()).isFalse();
    }

    @Test
    void hardware_thatStillHangs_isNotTriedUntilItsWorkerIsBack() {
        settle(1);
        streams.get(0).onFault(HardwareFault.HANG);

        run(3600);
        assertThat(moves).isZero();

        workers.capacity().health().onHangEnded();
        run(1);
        assertThat(onHardware()).isOne();
    }

    @Test
    void overloadedMachine_whereTheCpuIsSlowToo_isNotBlamedOnTheHardware() {
        settle(16);
        hardwareMillis = 30;
        cpuMillis = 12;
        allGiveUpFrames = true;

        run(600);

        assertThat(faults).isEmpty();
        assertThat(mostOnCpu).isBetween(1L, 4L);
    }

    @Test
    void quickUnits_thatOnlyWaitForEachOther_areNotTriedOnTheCpu() {
        settle(200);
        hardwareMillis = 7;
        cpuMillis = 2;
        allGiveUpFrames = true;

        run(30);

        assertThat(moves).isZero();
    }

    @Override
    public void onFallback(HardwareFault fault) {
        faults.add(fault);
    }

    @Override
    public void onDecoded(long nanos) {}

    @Override
    public void onDownload() {}
}
