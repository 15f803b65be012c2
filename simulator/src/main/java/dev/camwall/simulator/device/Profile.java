package dev.camwall.simulator.device;

import dev.camwall.simulator.clip.StreamFormat;

/** One stream of a channel, as it is now. */
public record Profile(VideoInput input, boolean sub, StreamFormat format) {
    public String token() {
        return "profile_" + suffix();
    }

    public String encoderToken() {
        return "encoder_" + suffix();
    }

    public String name() {
        return sub ? "subStream" : "mainStream";
    }

    private String suffix() {
        return input.number() + (sub ? "_sub" : "_main");
    }
}
