package dev.camwall.client.api.mqtt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.Verbs;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.GroupAnswer;
import dev.camwall.client.command.Refusal;
import java.time.Duration;
import java.util.List;

/**
 * An answer as it goes between walls. It has an age and no date, so their calendars need not agree.
 *
 * @param id the same each time that the answer is sent
 */
record GroupMessage(String id, GroupAnswer answer, Duration age) {
    /** The field by which a wall knows its own word when the broker brings it back. */
    static final String SENDER = "from";

    /** The command of a wall that was away, and wants the answers that it missed. */
    static final String RESEND = "resend";

    static final String AGE = "age_ms";
    private static final String ID = "answer";
    private static final String UNDO = "undo";
    private static final int LONGEST_ID = 64;
    private static final Duration OLDEST = Duration.ofDays(365);

    static String resend(String wall, Duration age) {
        return Json.object()
                .put("command", RESEND)
                .put(SENDER, wall)
                .put(AGE, age.toMillis())
                .toString();
    }

    String write(String wall) {
        Duration undoneAfter = answer.undoneAfter();
        Duration duration = undoneAfter == null ? answer.snooze() : undoneAfter;
        ObjectNode json = Json.object()
                .put("command", undoneAfter != null ? UNDO : duration != null ? "snooze" : "acknowledge")
                .put("camera", answer.camera())
                .put(SENDER, wall)
                .put(ID, id)
                .put(AGE, age.toMillis());
        if (answer.text() != null) {
            json.put("text", answer.text()).put("priority", answer.priority());
        }
        if (duration != null) {
            json.put("duration", duration.toMillis() + "ms");
        }
        return json.toString();
    }

    /** Takes the message apart, which must be without its sender. Throws a {@link Refusal}, like the next. */
    static GroupMessage read(ObjectNode json) {
        Duration age = ageOf(json);
        String id = json.path(ID).asText();
        if (id.isEmpty() || id.length() > LONGEST_ID) {
            throw Refusal.malformed("'" + ID + "' must be text of 1 to " + LONGEST_ID + " characters");
        }
        boolean undo = json.path("command").asText().equals(UNDO);
        if (undo) {
            // It has the same fields.
            json.put("command", "snooze");
        }
        Command command = Verbs.read(json.remove(List.of(ID, AGE)));
        if (command instanceof Command.Acknowledge plain) {
            return new GroupMessage(id, new GroupAnswer(plain.camera(), plain.text(), plain.priority(), null), age);
        } else if (command instanceof Command.Snooze timed && timed.duration() != null) {
            Duration duration = timed.duration();
            return new GroupMessage(
                    id,
                    new GroupAnswer(
                            timed.camera(),
                            timed.text(),
                            timed.priority(),
                            undo ? null : duration,
                            undo ? duration : null),
                    age);
        }
        throw Refusal.malformed("'" + AGE + "' goes only with an answer from another wall");
    }

    static Duration ageOf(ObjectNode json) {
        long millis = json.path(AGE).asLong(-1);
        if (millis < 0 || millis > OLDEST.toMillis()) {
            throw Refusal.malformed("'" + AGE + "' must be a number of milliseconds, up to a year");
        }
        return Duration.ofMillis(millis);
    }
}
