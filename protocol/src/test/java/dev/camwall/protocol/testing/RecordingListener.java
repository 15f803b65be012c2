package dev.camwall.protocol.testing;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.Transit;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Keeps what a listener hears. It copies each unit and closes it. */
public final class RecordingListener implements StreamListener {
    public record Unit(AccessUnit.Role role, long timestamp, long arrivalNanos, boolean afterLoss, String hex) {}

    public final List<Track> tracks = new CopyOnWriteArrayList<>();
    public final List<Unit> units = new CopyOnWriteArrayList<>();
    public final List<Transit> transits = new CopyOnWriteArrayList<>();
    public final List<StreamFault> faults = new CopyOnWriteArrayList<>();
    public final List<String> detours = new CopyOnWriteArrayList<>();
    public final List<String> exchange = new CopyOnWriteArrayList<>();
    public final List<Step> steps = new CopyOnWriteArrayList<>();
    public final AtomicInteger bytes = new AtomicInteger();
    public final AtomicInteger lost = new AtomicInteger();
    public final AtomicInteger stray = new AtomicInteger();

    public static String hexOf(AccessUnit unit) {
        byte[] data = new byte[unit.sizeBytes()];
        unit.data().duplicate().get(data);
        return HexFormat.of().formatHex(data);
    }

    public List<String> pictures() {
        return units.stream().map(Unit::hex).toList();
    }

    public List<StreamFault.Cause> causes() {
        return faults.stream().map(StreamFault::cause).toList();
    }

    @Override
    public void onPlaying(Track track) {
        tracks.add(track);
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        try (unit) {
            if (unit.transit() != null) {
                transits.add(unit.transit());
            }
            units.add(new Unit(unit.role(), unit.timestamp(), unit.arrivalNanos(), unit.afterLoss(), hexOf(unit)));
        }
    }

    @Override
    public void onBytes(int count) {
        bytes.addAndGet(count);
    }

    @Override
    public void onPacketsLost(int count) {
        lost.addAndGet(count);
    }

    @Override
    public void onStrayBytes(int count) {
        stray.addAndGet(count);
    }

    @Override
    public void onDetour(String why) {
        detours.add(why);
    }

    @Override
    public void onStep(Step step) {
        steps.add(step);
    }

    @Override
    public void onExchange(Supplier<String> line) {
        exchange.add(line.get());
    }

    @Override
    public void onFault(StreamFault fault) {
        faults.add(fault);
    }
}
