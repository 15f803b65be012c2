package dev.camwall.decoder.codec;

import dev.camwall.media.base.Named;

/** What does the decoding. */
public enum Backend implements Named {
    SOFTWARE("the CPU"),
    CUDA("an NVIDIA GPU and its driver"),
    VAAPI("Linux, a GPU with a VA-API driver, and access to /dev/dri"),
    D3D11VA("Windows and a GPU with a video decoder"),
    VIDEOTOOLBOX("macOS");

    private final String needs;

    Backend(String needs) {
        this.needs = needs;
    }

    /** What a machine must have for it, in words. */
    public String needs() {
        return needs;
    }
}
