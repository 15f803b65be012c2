package dev.camwall.simulator.device;

import dev.camwall.simulator.server.SimulatedCamera;
import java.util.List;
import java.util.stream.Stream;

/**
 * One channel of a device. Its tokens all differ, so that a client which takes one for another is found out.
 *
 * @param number from 1
 */
public record VideoInput(int number, SimulatedCamera camera) {
    public String sourceToken() {
        return "source_" + number;
    }

    public String sourceConfigurationToken() {
        return "source_config_" + number;
    }

    public String ptzNodeToken() {
        return "ptz_node_" + number;
    }

    public String ptzConfigurationToken() {
        return "ptz_config_" + number;
    }

    public String recordingToken() {
        return "recording_" + number;
    }

    public boolean isSteerable() {
        return camera.isSteerable();
    }

    /** The main stream's, then the sub stream's if there is one. */
    public List<Profile> profiles() {
        return Stream.of(false, true)
                .flatMap(sub -> camera.format(sub).map(format -> new Profile(this, sub, format)).stream())
                .toList();
    }
}
