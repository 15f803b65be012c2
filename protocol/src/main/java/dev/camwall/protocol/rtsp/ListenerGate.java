package dev.camwall.protocol.rtsp;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;

/** Passes calls on until a fault or until shut, and none after. */
final class ListenerGate implements StreamListener {
    private final StreamListener listener;
    private volatile boolean open = true;

    ListenerGate(StreamListener listener) {
        this.listener = listener;
    }

    /** Any thread. A call that is under way still finishes. */
    void shut() {
        open = false;
    }

    @Override
    public void onPlaying(Track track) {
        if (open) {
            listener.onPlaying(track);
        }
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        if (open) {
            listener.onAccessUnit(unit);
        } else {
            unit.close();
        }
    }

    @Override
    public void onBytes(int count) {
        if (open) {
            listener.onBytes(count);
        }
    }

    @Override
    public void onPacketsLost(int count) {
        if (open) {
            listener.onPacketsLost(count);
        }
    }

    @Override
    public void onFault(StreamFault fault) {
        if (open) {
            open = false;
            listener.onFault(fault);
        }
    }
}
