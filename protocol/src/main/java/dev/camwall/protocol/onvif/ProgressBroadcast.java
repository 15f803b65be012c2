package dev.camwall.protocol.onvif;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Tells the streams that wait for a device how its requests go. Any thread. */
final class ProgressBroadcast implements StreamListener {
    final Set<StreamListener> waiting = ConcurrentHashMap.newKeySet();

    @Override
    public void onStep(Step step) {
        waiting.forEach(listener -> listener.onStep(step));
    }

    @Override
    public void onExchange(Supplier<String> line) {
        waiting.forEach(listener -> listener.onExchange(line));
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        unit.close();
    }

    @Override
    public void onFault(StreamFault fault) {}
}
