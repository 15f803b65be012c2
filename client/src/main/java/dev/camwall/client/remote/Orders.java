package dev.camwall.client.remote;

import dev.camwall.client.alarm.Call;
import dev.camwall.client.view.Command;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Durations;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.control.Velocity;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** Reads orders. HTTP and MQTT have the same verbs and the same fields. */
public final class Orders {
    private static final int MOST_NUMBER = 9999;

    private Orders() {}

    /** Throws a {@link Refusal}. */
    public static Order read(String verb, Fields fields, Situation wall) {
        Order order = switch (verb) {
            case "view" -> new Order.Steer(screen(fields, wall), view(fields, wall));
            case "tile" -> tile(screen(fields, wall), fields, wall);
            case "tour" -> tour(screen(fields, wall), fields, wall);
            case "reset" -> new Order.Steer(screen(fields, wall), Command.Action.RESET);
            case "ptz" -> new Order.Ptz(ptz(camera(fields, wall), fields));
            case "stop" -> new Order.Ptz(new Command.Move(camera(fields, wall), Velocity.STILL));
            case "alarm" ->
                new Order.Raise(new Call(
                        camera(fields, wall),
                        fields.text("text").orElse(""),
                        fields.number("priority", AlarmConfig.MAX_PRIORITY).orElse(0),
                        fields.text("id").orElse(""),
                        fields.any("time").map(time -> time(time.asText())).orElse(null),
                        null));
            case "acknowledge" -> new Order.Acknowledge(camera(fields, wall), false, null, true);
            case "snooze" ->
                new Order.Acknowledge(
                        camera(fields, wall),
                        true,
                        fields.text("duration").map(Orders::duration).orElse(null),
                        true);
            case "chime" -> new Order.Chime(fields.flag("on").orElseThrow(Fields.missing("on")));
            case "snapshot", "clip" -> new Order.Save(camera(fields, wall), verb.equals("clip"));
            case "reload" -> new Order.Reload();
            default ->
                throw Fields.malformed(
                        "'command' must be view, tile, tour, reset, ptz, stop, alarm, acknowledge, snooze, chime, snapshot, clip or reload");
        };
        fields.refuseOthers();
        return order;
    }

    private static int screen(Fields fields, Situation wall) {
        int number = fields.number("screen", MOST_NUMBER).orElse(1);
        wall.screen(number);
        return number;
    }

    private static String camera(Fields fields, Situation wall) {
        return wall.camera(fields.text("camera").orElseThrow(Fields.missing("camera")));
    }

    private static Command view(Fields fields, Situation wall) {
        Optional<String> layout = fields.text("layout").map(Names::tidy);
        Optional<String> camera = fields.text("camera");
        if (layout.isPresent() ? camera.isPresent() : !fields.mentions("camera")) {
            throw Fields.malformed("give either 'layout' or 'camera'");
        }
        if (layout.isPresent() && !wall.layouts().contains(layout.get())) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "no layout has that name");
        }
        return layout.<Command>map(Command.ShowLayout::new)
                .or(() -> camera.map(wall::camera).map(Command.ShowCamera::new))
                .orElse(Command.Action.BACK);
    }

    private static Order tile(int screen, Fields fields, Situation wall) {
        int tile = fields.number("tile", MOST_NUMBER).orElseThrow(Fields.missing("tile"));
        int count = wall.screen(screen).tiles().size();
        if (tile < 1 || tile > count) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "the tiles are numbered from 1 to " + count);
        }
        if (!fields.mentions("camera")) {
            throw Fields.malformed("'camera' is missing; null empties the tile");
        }
        return new Order.Steer(
                screen,
                new Command.Fill(
                        tile - 1, fields.text("camera").map(wall::camera).orElse(null)));
    }

    private static Order tour(int screen, Fields fields, Situation wall) {
        String action = fields.text("action").orElse("");
        if (action.equals("start") && !wall.screen(screen).canTour()) {
            throw new Refusal(Refusal.Kind.IMPOSSIBLE, "this screen has no tour");
        }
        return new Order.Steer(
                screen,
                switch (action) {
                    case "start", "pause" -> new Command.SetTour(action.equals("start"));
                    case "next" -> Command.Action.NEXT_LAYOUT;
                    case "previous" -> Command.Action.PREVIOUS_LAYOUT;
                    default -> throw Fields.malformed("'action' must be start, pause, next or previous");
                });
    }

    private static Command.Ptz ptz(String camera, Fields fields) {
        Optional<Double> pan = fields.share("pan");
        Optional<Double> tilt = fields.share("tilt");
        Optional<Double> zoom = fields.share("zoom");
        Optional<String> preset = fields.text("preset");
        if (preset.isPresent() == (pan.isPresent() || tilt.isPresent() || zoom.isPresent())) {
            throw Fields.malformed("give either 'preset', or any of 'pan', 'tilt' and 'zoom'");
        }
        return preset.isPresent()
                ? new Command.GoTo(camera, preset.get())
                : new Command.Move(camera, new Velocity(pan.orElse(0.0), tilt.orElse(0.0), zoom.orElse(0.0)));
    }

    private static Duration duration(String text) {
        try {
            return Durations.parse(text);
        } catch (IllegalArgumentException refused) {
            throw Fields.malformed("'duration': " + refused.getMessage());
        }
    }

    /** RFC 3339, or the seconds or milliseconds since 1970. Throws a {@link Refusal}. */
    public static Instant time(String text) {
        if (text.matches("\\d{1,15}(\\.\\d+)?(E\\d{1,2})?")) {
            double number = Double.parseDouble(text);
            return Instant.ofEpochMilli((long) (number < 1e11 ? number * 1000 : number));
        }
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException refused) {
            throw Fields.malformed("'time' must be like 2026-03-01T12:00:00Z, or the seconds since 1970");
        }
    }
}
