package dev.camwall.client.ui.kit;

import dev.camwall.client.journal.Actor;
import dev.camwall.client.journal.Event;
import dev.camwall.client.replay.evidence.SavedClip;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.archive.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Objects;

/** How the rows of the history read, at one instant and in one language. */
public record RowWords(Words words, ZonedDateTime now) {
    public static RowWords of(ScreenState state) {
        return new RowWords(state.words(), state.now());
    }

    /** Its camera, or for lack of one its kind. */
    public String subject(Event row) {
        return row.camera().isEmpty() ? kind(row) : row.camera();
    }

    public String kind(Event row) {
        return words.get("alarms.kind." + row.kind().id());
    }

    /** What happened, and how often. A file is known by the time of its pictures, where its row has that. */
    public String text(Event row) {
        if (row.isSaved() && !row.source().isEmpty()) {
            Span taken = SavedClip.spanOf(row);
            return row.kind() == Event.Kind.SNAPSHOT
                    ? words.get("alarms.row.snapshot", "time", when(taken.start()))
                    : words.get(
                            "alarms.row.clip", "time", when(taken.start()), "length", words.duration(taken.length()));
        }
        // A row of tampering has only the kind, which is worded as its alarm is.
        String text = words.translate((row.kind() == Event.Kind.TAMPER ? "Camera " : "") + Names.oneLine(row.text()));
        return row.count() > 1 ? words.get("alarms.row.repeated", "text", text, "times", row.count()) : text;
    }

    /** Its camera and its text. */
    public String title(Event row) {
        return row.camera().isEmpty()
                ? text(row)
                : words.get("alarms.row.title", "camera", row.camera(), "text", text(row));
    }

    /** How it stands or how it ended: for how long, by whom and when. */
    public String status(Event row) {
        return switch (row.kind()) {
            case ALARM -> ofAlarm(row);
            case IGNORED -> ofIgnored(row);
            case OUTAGE -> words.get("alarms.outage." + endingOf(row), "length", lengthOf(row));
            case TAMPER, GAP, TROUBLE ->
                row.outcome() == Event.Outcome.ACCEPTED
                        ? words.get("alarms.row.accepted", "who", who(row), "time", endOf(row))
                        : words.get("alarms.lasting." + endingOf(row), "length", lengthOf(row));
            case CLIP, SNAPSHOT -> ofFile(row);
            case SHIFT -> words.get("alarms.shift." + endingOf(row), "who", who(row), "length", lengthOf(row));
            default -> words.get("alarms.row.by", "who", who(row));
        };
    }

    private String ofAlarm(Event row) {
        boolean named = !row.by().isEmpty();
        return switch (row.outcome()) {
            case OPEN -> words.get("alarms.row.open", "length", lengthOf(row), "priority", row.priority());
            case MISSED ->
                named ? words.get("alarms.row.missed_read", "who", who(row)) : words.get("alarms.row.missed");
            case ACKNOWLEDGED, SNOOZED ->
                named
                        ? words.get("alarms.answer." + row.outcome().id(), "who", who(row), "time", endOf(row))
                        : words.get("alarms.row.answered", "time", endOf(row));
            default -> words.get("alarms.lasting." + endingOf(row), "length", lengthOf(row));
        };
    }

    private String ofFile(Event row) {
        return switch (row.outcome()) {
            case SAVED ->
                !row.by().isEmpty()
                        ? words.get("alarms.row.saved_by", "who", who(row))
                        : row.alarm() == 0 ? words.get("alarms.file.saved") : words.get("alarms.file.of_alarm");
            case OPEN, PARTIAL, DELETED ->
                words.get("alarms.file." + row.outcome().id());
            default -> words.get("alarms.file.failed");
        };
    }

    private String ofIgnored(Event row) {
        return switch (row.outcome()) {
            case SNOOZED, DISARMED, TOO_OLD, DUPLICATE, NO_CAMERA ->
                words.get("alarms.ignored." + row.outcome().id());
            default -> kind(row);
        };
    }

    private static String endingOf(Event row) {
        return row.outcome() == Event.Outcome.OPEN ? "open" : row.end() == null ? "unknown" : "ended";
    }

    public String lengthOf(Event row) {
        Instant until = row.outcome() == Event.Outcome.OPEN
                ? now.toInstant()
                : Objects.requireNonNullElse(row.end(), row.last());
        return words.duration(until.isAfter(row.start()) ? Duration.between(row.start(), until) : Duration.ZERO);
    }

    /** The day goes without saying if it is that of the row's start. */
    private String endOf(Event row) {
        return words.when(
                Objects.requireNonNullElse(row.end(), row.last()).atZone(now.getZone()),
                row.start().atZone(now.getZone()));
    }

    public String when(Instant time) {
        return words.when(time.atZone(now.getZone()), now);
    }

    private String who(Event row) {
        Actor actor = Actor.of(row.by());
        return actor.user().isEmpty() ? way(words, actor.way()) : Names.oneLine(actor.user());
    }

    /** By which a command came, such as "http" or "screen 1". Other text is kept. */
    public static String way(Words words, String way) {
        String key = "report.way." + way;
        return words.has(key) ? words.get(key) : words.translate(way);
    }

    /** Empty if it has none. */
    public String note(Event row) {
        return row.note().isEmpty()
                ? ""
                : words.get("alarms.row.note", "note", words.translate(Names.oneLine(row.note())));
    }
}
