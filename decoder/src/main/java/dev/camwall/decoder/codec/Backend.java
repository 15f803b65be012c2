package dev.camwall.decoder.codec;

import dev.camwall.media.base.Named;

/** What does the decoding. */
public enum Backend implements Named {
    SOFTWARE("the CPU"),
    CUDA("an NVIDIA GPU and its driver"),
    VAAPI("Linux, a GPU with a VA-API driver, and access to /dev/dri"),
    D3D11VA("Windows and a GPU with a video decoder"),
    VIDEOTOOLBOX("macOS"),
    V4L2M2M("Linux, a V4L2 decoder of H.264 such as a Raspberry Pi 4's, and access to /dev/video*");

    private final String needs;

    Backend(String needs) {
        this.needs = needs;
    }

    /** What a machine must have for it, in words. */
    public String needs() {
        return needs;
    }
}
