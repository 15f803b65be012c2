package dev.camwall.protocol.onvif.model;

import dev.camwall.protocol.soap.Xml;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The part of its video source that a profile shows. A fisheye or a camera with view areas has several.
 *
 * @param bounds x, y, width and height; empty if the device does not say
 * @param mode such as {@code Dewarp}; empty for the picture as the sensor gives it
 * @param ptzNode the token of the motors, real or digital, that move it; empty if there are none
 */
public record SourceView(String bounds, String mode, String ptzNode) {
    static SourceView read(Optional<Xml> source, Optional<Xml> ptz) {
        return new SourceView(
                source.flatMap(found -> found.first("Bounds"))
                        .map(bounds -> Stream.of("x", "y", "width", "height")
                                .map(name -> bounds.attribute(name).strip())
                                .collect(Collectors.joining(" ")))
                        .orElse(""),
                source.map(found -> found.attribute("ViewMode").strip().replaceFirst("^(\\w+:)?(Original$)?", ""))
                        .orElse(""),
                ptz.map(found -> found.text("NodeToken")).orElse(""));
    }
}
