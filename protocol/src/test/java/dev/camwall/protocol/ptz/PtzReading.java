package dev.camwall.protocol.ptz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.Velocity;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lets the ONVIF fuzz target reach this package's parser. */
public final class PtzReading {
    private PtzReading() {}

    /** The requests that follow from a reply with both the options and the presets. */
    public static List<SoapRequest> requestsAfter(Services services, Xml reply) {
        PtzNode node = PtzNode.read(services, "main", Optional.of(reply), Optional.of(reply));
        // Moves are repeated at half of it.
        assertThat(node.timeout().toNanos()).isPositive();
        return Stream.concat(
                        Stream.of(node.move(new Velocity(-1, 0.5, 1), true), node.stop()),
                        node.presets().stream().map(node::goTo))
                .toList();
    }
}
