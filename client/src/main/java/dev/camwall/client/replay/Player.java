package dev.camwall.client.replay;

import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.handover.TileListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps some targets showing an archive's picture under a playhead. It works on the decode pool. Any thread may call. */
public final class Player implements TileListener, AutoCloseable {
    /** What all players share. */
    public record Surroundings(Decoding decoding, RingMemory memory, CalendarClock calendar) {}

    private final Archive archive;
    private volatile Playhead playhead;

    /** {@code onChange} runs on a decode worker when the status has a new state, or a paused player a new picture. */
    public Player(Archive archive, Playhead start, Surroundings shared, Runnable onChange) {
        this.archive = archive;
        playhead = start;
    }

    public Archive archive() {
        return archive;
    }

    public Playhead playhead() {
        return playhead;
    }

    /** The status is {@code LOADING} from this call until the player has dealt with it. */
    public void move(Playhead to) {
        playhead = to;
    }

    public void showOn(List<FrameTarget> others) {}

    /** The shape of the frame that it shows; null before the first. */
    public @Nullable Picture picture() {
        return null;
    }

    /** When that frame was taken, by the steady clock, as its stamp says too. Masks are judged by it. */
    public long shownNanos() {
        return 0;
    }

    public PlayerStatus status() {
        return new PlayerStatus(PlayerStatus.State.LOADING, null, null, null, null);
    }

    @Override
    public void onPictureWanted() {}

    @Override
    public void onPresented(Stamp stamp, long nowNanos) {}

    @Override
    public void onSuperseded() {}

    @Override
    public void close() {}
}
