package dev.camwall.client.journal;

import java.time.ZoneId;
import java.util.List;

/** The history for a spreadsheet. */
public final class HistoryCsv {
    private static final List<String> COLUMNS = List.of(
            "start",
            "end",
            "kind",
            "camera",
            "text",
            "outcome",
            "count",
            "priority",
            "by",
            "note",
            "id",
            "alarm",
            "via");

    private HistoryCsv() {}

    public static String of(List<Event> events, ZoneId zone) {
        Spreadsheet sheet = new Spreadsheet(zone, COLUMNS);
        for (Event event : events) {
            Actor actor = Actor.of(event.by());
            sheet.add(
                    event.start(),
                    event.end(),
                    event.kind().id(),
                    event.camera(),
                    event.text(),
                    event.outcome().id(),
                    event.count(),
                    event.priority(),
                    actor.who(),
                    event.note(),
                    event.id(),
                    event.alarm() == 0 ? "" : String.valueOf(event.alarm()),
                    actor.way());
        }
        return sheet.text();
    }
}
