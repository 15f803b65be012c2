package dev.camwall.simulator.stream;

import java.util.function.Supplier;

/**
 * What a playback needs of its camera.
 *
 * @param stream the one to play
 * @param mainStream the same, unless that is a sub stream
 * @param catchesUp whether a new viewer starts at the latest key frame, and not at the present frame
 */
public record PlaybackSource(
        CameraStream stream,
        CameraStream mainStream,
        Timeline timeline,
        RtpClock clock,
        boolean catchesUp,
        Supplier<Impairment> impairment) {}
