package dev.camwall.media.stream;

import java.util.List;

/** How an RTSP camera is asked to send its video. */
public enum TransportMode {
    TCP("TCP"),
    UDP("UDP"),
    MULTICAST("multicast"),
    /** Interleaved as over TCP, in a tunnel. */
    HTTP("HTTP");

    private final String words;

    TransportMode(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /**
     * What to try in turn when this is wanted. Video never leaves its TLS or its tunnel. UDP is soon given up for TCP, so it
     * comes again for a camera that has no TCP and is slow to wake.
     */
    public List<TransportMode> withFallBacks(boolean secure) {
        return switch (this) {
            case HTTP -> List.of(HTTP);
            case TCP -> secure ? List.of(TCP) : List.of(TCP, UDP, MULTICAST);
            case UDP, MULTICAST -> secure ? List.of(TCP) : List.of(this, TCP, this);
        };
    }
}
