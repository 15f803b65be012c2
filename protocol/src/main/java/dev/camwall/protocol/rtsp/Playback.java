package dev.camwall.protocol.rtsp;

import dev.camwall.protocol.rtp.CaptureClock;
import dev.camwall.protocol.wire.Headers;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * What a session for a recording has that a live one lacks. Its units bear their time of capture as their arrival. The
 * connection's loop calls, and a {@code FaultException} from any call ends the session.
 */
public interface Playback extends CaptureClock {
    Map<String, String> setupHeaders();

    /** They take the place of live video's headers of the same names. */
    Map<String, String> playHeaders();

    /** Packets may have come before it. */
    void onPlayReply(Headers headers);

    /** The socket is not read until this completes. */
    CompletableFuture<Void> room();

    /** Comes a few times a second while it plays. {@code heldBack} says that the socket is not being read. */
    void onTick(boolean heldBack);
}
