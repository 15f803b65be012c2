package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.Preset;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.ptz.PtzOrder;
import dev.camwall.simulator.service.PtzTypes.Spaces;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The operations of ptz.wsdl that move a camera. An axis that an order leaves out goes on as it was. */
final class PtzMoves {
    private final Device device;

    PtzMoves(Device device) {
        this.device = device;
    }

    List<Operation> operations() {
        return List.of(
                move("ContinuousMove", "ProfileToken Velocity Timeout?", this::continuous),
                move("Stop", "ProfileToken PanTilt? Zoom?", this::stop),
                move("GotoPreset", "ProfileToken PresetToken Speed?", PtzMoves::toPreset),
                move("AbsoluteMove", "ProfileToken Position Speed?", PtzMoves::toPosition),
                move("GotoHomePosition", "ProfileToken Speed?", (head, order) -> go(head, Ptz.ZERO, order)));
    }

    private Operation move(String name, String shape, BiConsumer<Head, Tag> handler) {
        return Operation.of(Ns.PTZ, name, Operation.Access.ACTUATE, shape, (SoapCall call) -> {
            handler.accept(PtzService.head(device, call), call.arguments());
            return Xml.NONE;
        });
    }

    private void continuous(Head head, Tag order) {
        Ptz velocity = vector(order.child("Velocity"), PtzTypes.VELOCITY, -1, -1, "InvalidVelocity");
        Optional<Duration> asked = order.find("Timeout").map(tag -> tag.value().asDuration());
        if (asked.isPresent() && device.has(Quirk.TIMEOUT_REFUSED)) {
            throw SoapFault.invalid("TimeoutNotSupported", "A timeout is not supported");
        }
        Duration timeout = asked.orElse(PtzTypes.LONGEST_TIMEOUT);
        if (timeout.compareTo(PtzTypes.SHORTEST_TIMEOUT) < 0 || timeout.compareTo(PtzTypes.LONGEST_TIMEOUT) > 0) {
            throw SoapFault.invalid("TimeoutNotSupported", "The timeout is not within the supported range, 1 to 60 s");
        }
        head.drive(velocity, device.has(Quirk.TIMEOUT_IGNORED) ? Head.UNTIL_STOPPED : timeout);
        head.note(new PtzOrder.Move(velocity, asked));
    }

    private void stop(Head head, Tag order) {
        boolean panTilt =
                order.find("PanTilt").map(tag -> tag.value().asBoolean()).orElse(true);
        boolean zoom = order.find("Zoom").map(tag -> tag.value().asBoolean()).orElse(true);
        if (!device.has(Quirk.STOP_FAULTS) && !device.has(Quirk.STOP_IGNORED)) {
            double turn = panTilt ? 0 : Double.NaN;
            head.drive(new Ptz(turn, turn, zoom ? 0 : Double.NaN), Duration.ZERO);
        }
        head.note(new PtzOrder.Stop(panTilt, zoom));
        if (device.has(Quirk.STOP_FAULTS)) {
            throw SoapFault.receiver("ActionNotSupported", "Optional Action Not Implemented");
        }
    }

    private static void toPreset(Head head, Tag order) {
        String token = order.child("PresetToken").text();
        Preset preset = head.presets().stream()
                .filter(known -> known.token().equals(token))
                .findFirst()
                .orElseThrow(() -> SoapFault.invalid("NoToken", "The requested preset token does not exist"));
        head.goTo(preset.position(), speed(order));
        head.note(new PtzOrder.GotoPreset(token));
    }

    private static void toPosition(Head head, Tag order) {
        go(head, vector(order.child("Position"), PtzTypes.POSITION, -1, 0, "InvalidPosition"), order);
    }

    private static void go(Head head, Ptz position, Tag order) {
        head.goTo(position, speed(order));
        head.note(new PtzOrder.GotoPosition(position));
    }

    private static Ptz speed(Tag order) {
        return order.find("Speed")
                .map(tag -> vector(tag, PtzTypes.SPEED, 0, 0, "InvalidSpeed").orElse(Ptz.FULL_SPEED))
                .orElse(Ptz.FULL_SPEED);
    }

    /** A tt:PTZSpeed or tt:PTZVector. What it leaves out is NaN. */
    private static Ptz vector(Tag vector, Spaces spaces, double leastTurn, double leastZoom, String fault) {
        vector.expect(Ns.SCHEMA, "PanTilt? Zoom?");
        Optional<Tag> panTilt = vector.find("PanTilt").map(tag -> inSpace(tag, spaces.panTilt()));
        Optional<Tag> zoom = vector.find("Zoom").map(tag -> inSpace(tag, spaces.zoom()));
        return new Ptz(
                panTilt.map(tag -> component(tag, "x", leastTurn, fault)).orElse(Double.NaN),
                panTilt.map(tag -> component(tag, "y", leastTurn, fault)).orElse(Double.NaN),
                zoom.map(tag -> component(tag, "x", leastZoom, fault)).orElse(Double.NaN));
    }

    private static Tag inSpace(Tag tag, String space) {
        if (tag.attribute("space").filter(named -> !named.text().equals(space)).isPresent()) {
            throw SoapFault.invalid("SpaceNotSupported", "The only space for this " + tag.name() + " is " + space);
        }
        return tag.expect(Ns.SCHEMA, "");
    }

    private static double component(Tag tag, String name, double least, String fault) {
        double value = tag.requiredAttribute(name).asFloat();
        if (value < least || value > 1) {
            throw SoapFault.invalid(fault, tag.name() + " " + name + " is out of bounds");
        }
        // Turns minus zero into zero, so that vectors compare equal.
        return value + 0.0;
    }
}
