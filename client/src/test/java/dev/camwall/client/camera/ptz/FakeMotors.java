package dev.camwall.client.camera.ptz;

import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Notes its orders: a velocity, a preset, {@link #STOP} or {@link #CLOSE}. */
public final class FakeMotors implements PanTiltZoom {
    public static final String STOP = "stop";
    public static final String CLOSE = "close";
    public static final Preset GATE = new Preset("7", "Gate");
    public static final Preset DOCK = new Preset("3", "Dock");

    public final List<Object> orders = new ArrayList<>();
    public final CompletableFuture<Void> closed = new CompletableFuture<>();
    public Abilities abilities = new Abilities(true, true, List.of(GATE, DOCK));
    public StreamFault trouble;
    public Duration hold;

    public Object last() {
        return orders.isEmpty() ? "nothing" : orders.get(orders.size() - 1);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public void move(Velocity velocity, Duration length) {
        orders.add(velocity);
        hold = length;
    }

    @Override
    public void stop() {
        orders.add(STOP);
    }

    @Override
    public void goTo(Preset preset) {
        orders.add(preset);
    }

    @Override
    public Optional<StreamFault> trouble() {
        return Optional.ofNullable(trouble);
    }

    @Override
    public CompletableFuture<Void> close() {
        orders.add(CLOSE);
        return closed;
    }
}
