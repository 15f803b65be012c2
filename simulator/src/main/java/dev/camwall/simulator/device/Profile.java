package dev.camwall.simulator.device;

import dev.camwall.simulator.clip.Format;

/** One stream of a channel, as it is now. */
public record Profile(Input input, boolean sub, Format format) {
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
