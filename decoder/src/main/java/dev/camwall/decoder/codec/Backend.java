package dev.camwall.decoder.codec;

import java.util.Locale;

/** What does the decoding. */
public enum Backend {
    SOFTWARE("the CPU"),
    CUDA("an NVIDIA GPU and its driver"),
    VAAPI("Linux, a GPU with a VA-API driver, and access to /dev/dri"),
    D3D11VA("Windows and a GPU with a video decoder"),
    VIDEOTOOLBOX("macOS");

    private final String needs;

    Backend(String needs) {
        this.needs = needs;
    }

    /** The spelling in flags, metrics and the API, and FFmpeg's name for the kind of device. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What a machine must have for it, in words. */
    public String needs() {
        return needs;
    }
}
