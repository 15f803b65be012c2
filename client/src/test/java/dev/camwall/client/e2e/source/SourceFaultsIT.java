package dev.camwall.client.e2e.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.embed.Camwall;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Each cell of the {@link SourceTable} has a tile on one wall, and each fault has its own {@link Senders}. All are first
 * healthy, then faulty, then mended. The wall is sampled throughout, and each {@link Cell} is judged afterwards.
 */
@Tag("slow")
class SourceFaultsIT {
    /** Long enough for a slow link to fall 13 s behind, and for several rounds of reconnecting. */
    private static final int FAULT_SECONDS = 30;

    /** It only ends the wait for a cell that has failed. It outlasts the mark of an unstable camera. */
    private static final int PATIENCE_SECONDS = 60;

    private static final List<Cell> CELLS = SourceTable.ROWS.stream()
            .flatMap(row -> row.tested.stream().map(fault -> new Cell(row, fault)))
            .toList();

    @RegisterExtension
    final Rig rig = new Rig();

    private final Map<Fault, Senders> senders = new EnumMap<>(Fault.class);
    private final int httpPort = Rig.freeEvenPort();

    @TestFactory
    Stream<DynamicTest> wall_everySourceUnderEveryFault_saysLiveOnlyOfFreshPictures() throws Exception {
        for (Fault fault : Fault.values()) {
            senders.put(fault, new Senders(rig, new Links(rig, fault == Fault.FALLS_BEHIND)));
        }
        FileServer recordings = Recordings.serve(rig);
        Sampler sampler = rig.own(new Sampler(startWall(recordings), httpPort));
        awaitLive(sampler, 0);
        TimeUnit.SECONDS.sleep(SlowLink.MEASURING_SECONDS);

        double faultSeconds = TimeCard.nowSeconds();
        for (Fault fault : Fault.values()) {
            fault.beginning().applyTo(senders.get(fault));
        }
        TimeUnit.SECONDS.sleep(FAULT_SECONDS);

        double mendedSeconds = TimeCard.nowSeconds();
        for (Fault fault : Fault.values()) {
            fault.mending().applyTo(senders.get(fault));
        }
        awaitLive(sampler, mendedSeconds);
        sampler.close();

        return Stream.concat(
                CELLS.stream()
                        .map(cell -> dynamicTest(
                                cell.camera(),
                                () -> cell.verify(sampler.of(cell.camera()), faultSeconds, mendedSeconds))),
                Recordings.FILES.stream()
                        .map(name -> dynamicTest(name + " on the web is never live", () -> {
                            List<Sample> samples = sampler.of(name);
                            assertThat(recordings.hasServed(name))
                                    .as("%s was fetched", name)
                                    .isTrue();
                            assertThat(samples.stream().anyMatch(Sample::anySaysLive))
                                    .withFailMessage(
                                            "%s was called live.%n%s",
                                            name, Timeline.of(samples, faultSeconds, mendedSeconds))
                                    .isFalse();
                        })));
    }

    private Camwall startWall(FileServer recordings) throws IOException {
        int tiles = CELLS.size() + Recordings.FILES.size() + 1;
        int columns = (int) Math.ceil(Math.sqrt(tiles));
        int rows = (tiles + columns - 1) / columns;
        Camwall wall = rig.own(Camwall.builder()
                .yaml("http: {listen: '127.0.0.1:" + httpPort + "'}")
                .size(columns * TimeCard.WIDTH, rows * TimeCard.HEIGHT)
                .start());
        for (Senders column : senders.values()) {
            column.awaitVideo();
        }
        for (Cell cell : CELLS) {
            cell.row().connector.connect(wall, cell.camera(), senders.get(cell.fault()));
        }
        for (String name : Recordings.FILES) {
            wall.addCamera(name, recordings.url(name));
        }
        // The count of cameras that are down may cover the last tile's dot.
        wall.addSource("Spare");
        return wall;
    }

    /** Gives up without failing, so that one cell does not cost the others their verdicts. */
    private static void awaitLive(Sampler sampler, double fromSeconds) throws InterruptedException {
        double deadline = TimeCard.nowSeconds() + PATIENCE_SECONDS;
        while (TimeCard.nowSeconds() < deadline
                && !CELLS.stream().allMatch(cell -> cell.wasLive(sampler.of(cell.camera()), fromSeconds, deadline))) {
            TimeUnit.SECONDS.sleep(1);
        }
    }
}
