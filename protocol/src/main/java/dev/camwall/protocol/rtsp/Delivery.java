package dev.camwall.protocol.rtsp;

import java.util.List;

/** How a camera is asked to send its video. */
public enum Delivery {
    TCP("TCP"),
    UDP("UDP"),
    MULTICAST("multicast"),
    /** Interleaved as over TCP, in a tunnel. */
    HTTP("HTTP");

    private final String words;

    Delivery(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }

    /** What to try in turn when this is wanted. Video never leaves its TLS or its tunnel. */
    List<Delivery> withFallBacks(boolean secure) {
        return switch (this) {
            case HTTP -> List.of(HTTP);
            case TCP -> secure ? List.of(TCP) : List.of(TCP, UDP, MULTICAST);
            case UDP, MULTICAST -> secure ? List.of(TCP) : List.of(this, TCP);
        };
    }
}
