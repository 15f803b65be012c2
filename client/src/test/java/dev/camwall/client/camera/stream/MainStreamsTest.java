package dev.camwall.client.camera.stream;

import static dev.camwall.client.Units.MILLI;
import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.stream.MainStreamClaim.Need;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A model of two workers, on which a main stream's cost shows two seconds after its grant. */
class MainStreamsTest {
    private static final int WORKERS = 2;
    private static final long TICK = 100 * MILLI;

    private final DecodeLoad load = new DecodeLoad(WORKERS, 0);
    private List<MainStreamClaim> claims;
    private MainStreams streams;
    private Need[] needs;
    private boolean[] played;
    private double mainCost;
    private double otherWork;
    private long now;
    private long busy;
    private long shed;
    private int changes;
    private int failing;
    private boolean heavyNeighbour;

    private void start(int count, IntFunction<String> device, double cost) {
        claims = IntStream.range(0, count)
                .mapToObj(i -> new MainStreamClaim(device.apply(i)))
                .toList();
        needs = IntStream.range(0, count).mapToObj(i -> Need.WANTED).toArray(Need[]::new);
        played = new boolean[count];
        mainCost = cost;
        streams = new MainStreams(claims, 0);
    }

    private void run(long seconds) {
        changes = 0;
        for (long end = now + seconds * SECOND; now < end; now += TICK) {
            double work = otherWork;
            for (int i = 0; i < claims.size(); i++) {
                MainStreamClaim claim = claims.get(i);
                boolean playing = claim.isGranted() == (now - claim.changedNanos >= 2 * SECOND)
                        && (claim.isGranted() || played[i]);
                played[i] |= playing;
                work += playing ? Math.min(1, mainCost) : 0;
                claim.ask(needs[i], played[i] ? mainCost : 0, playing && mainCost > 1, i < failing);
            }
            busy += (long) (Math.min(work, WORKERS) * TICK);
            shed += work > WORKERS || heavyNeighbour ? 1 : 0;
            long shedSoFar = shed;
            load.update(busy, () -> shedSoFar, now);
            List<Boolean> before = grants();
            streams.update(load, now);
            changes += before.equals(grants()) ? 0 : 1;
        }
    }

    private List<Boolean> grants() {
        return claims.stream().map(MainStreamClaim::isGranted).toList();
    }

    private long granted() {
        return claims.stream().filter(MainStreamClaim::isGranted).count();
    }

    @Test
    void recorder_withManyLargeTiles_isAskedForFourMainStreamsCountingFixedOnes() {
        start(8, i -> i < 7 ? "recorder" : "camera", 0.01);
        needs[6] = Need.FIXED;
        run(20);
        assertThat(grants()).containsExactly(true, true, true, false, false, false, true, true);
        assertThat(claims).noneMatch(MainStreamClaim::isRefusedForLoad);
    }

    @Test
    void urgentTile_onAFullRecorder_takesThePlaceOfAnOrdinaryOneAtOnce() {
        start(5, i -> "recorder", 0.01);
        run(20);
        needs[4] = Need.URGENT;
        run(1);
        assertThat(grants()).containsExactly(false, true, true, true, true);
    }

    @Test
    void machine_tooSmallForAllMainStreams_settlesOnThoseThatFitAndStaysThere() {
        start(9, i -> "camera " + i, 0.4);
        run(90);
        assertThat(granted()).isBetween(3L, 4L);
        assertThat(claims).allMatch(claim -> claim.isGranted() != claim.isRefusedForLoad());
        run(3600);
        assertThat(changes).isLessThanOrEqualTo(1);
    }

    @Test
    void neighbour_tooHeavyForOneWorker_costsNobodyElseAMainStream() {
        start(2, i -> "camera " + i, 0.05);
        heavyNeighbour = true;
        otherWork = 1;
        run(60);
        assertThat(granted()).isEqualTo(2);
    }

    @Test
    void mainStream_tooHeavyForOneWorker_isTriedEverMoreRarely() {
        start(1, i -> "camera", 1.2);
        run(6 * 3600);
        assertThat(granted()).isZero();
        run(6 * 3600);
        assertThat(changes).isLessThanOrEqualTo(8);
    }

    @Test
    void mainStream_tooHeavyForOneWorker_staysWhileItMayGetMoreThreads() {
        MainStreamClaim claim = new MainStreamClaim("camera");
        MainStreams streams = new MainStreams(List.of(claim), 0);
        DecodeLoad idle = new DecodeLoad(4, 0);
        claim.ask(Need.URGENT, 1.5, true, false);
        claim.setMayRecover(true);
        streams.update(idle, 0);
        streams.update(idle, 1);
        assertThat(claim.isGranted()).isTrue();

        claim.setMayRecover(false);
        streams.update(idle, 2);
        assertThat(claim.isGranted()).isFalse();
    }

    @Test
    void channels_thatAreDown_leaveTheirPlacesToOthersAndTheBoundHoldsWhenTheyReturn() {
        start(8, i -> "recorder", 0.01);
        failing = 4;
        run(20);
        assertThat(granted()).isEqualTo(8);
        failing = 0;
        run(1);
        assertThat(granted()).isEqualTo(4);
    }

    @Test
    void overload_fromElsewhere_sparesTheUrgentTileAndEndsWithAllStreamsBack() {
        start(4, i -> "camera " + i, 0.3);
        needs[3] = Need.URGENT;
        run(20);
        otherWork = 1.8;
        run(20);
        assertThat(grants()).containsExactly(false, false, false, true);
        otherWork = 0;
        run(30);
        assertThat(granted()).isEqualTo(4);
        assertThat(changes).isEqualTo(3);
    }
}
