package dev.camwall.media.control;

import dev.camwall.media.stream.StreamFault;

/** Hears of one camera's events, on a thread that serves other cameras too: no call may block. */
public interface CameraEventListener {
    /** Events can arrive from now on. It comes again after each fault that is mended. */
    void onSubscribed();

    void onEvent(CameraEvent event);

    /** An event in the camera's own picture, of a kind that was not asked for. */
    default void onUnchosenEvent(CameraEvent event) {}

    /** Events are being missed. The source keeps trying, and tells of each try that fails. */
    void onFault(StreamFault fault);

    /** The fault of a device that has no events at all. */
    default void onUnsupported(StreamFault fault) {
        onFault(fault);
    }
}
