package dev.camwall.client.journal.report;

import dev.camwall.client.journal.Spreadsheet;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A report as one table, whose first column says what each line is: a total, or a row of a section. */
public final class ReportCsv {
    private static final List<String> COLUMNS = List.of(
            "section",
            "kind",
            "camera",
            "by",
            "count",
            "seconds",
            "start",
            "end",
            "text",
            "outcome",
            "priority",
            "via",
            "note",
            "id");

    private final Spreadsheet sheet;

    private ReportCsv(ZoneId zone) {
        sheet = new Spreadsheet(zone, COLUMNS);
    }

    public static String of(Report report, ZoneId zone) {
        ReportCsv csv = new ReportCsv(zone);
        csv.sheet.add("report", "span", null, null, null, null, report.from(), report.to());
        csv.sheet.add("report", "history_begins", null, null, null, null, report.historyBegins());
        csv.addTotals(report.totals());
        report.people().forEach(csv::addPerson);
        report.cameras().forEach(csv::addCamera);
        report.sections().forEach(csv::addSection);
        return csv.sheet.text();
    }

    private void addTotals(Report.Totals totals) {
        total("alarms", totals.alarms(), null);
        total("answered", totals.answered(), null);
        total("missed", totals.missed(), null);
        total("open", totals.open(), null);
        total("carried_over", totals.carriedOver(), null);
        total("ignored", totals.ignored(), null);
        total("median_answer", null, totals.medianAnswerSeconds());
        total("worst_answer", null, totals.worstAnswerSeconds());
        total("outages", totals.outages(), totals.outageSeconds());
        total("tampering", totals.tampering(), null);
        total("gaps", totals.gaps(), totals.gapSeconds());
        total("unsigned", null, totals.unsignedSeconds());
        total("files", totals.files(), null);
        total("failed_files", totals.failedFiles(), null);
    }

    private void total(String kind, @Nullable Number count, @Nullable Double seconds) {
        sheet.add("totals", kind, null, null, count, seconds);
    }

    private void addPerson(Report.Person person) {
        sheet.add("people", "median_answer", null, person.name(), person.answered(), person.medianAnswerSeconds());
        sheet.add("people", "worst_answer", null, person.name(), person.answered(), person.worstAnswerSeconds());
    }

    private void addCamera(Report.CameraTotals camera) {
        ofCamera("alarms", camera, camera.alarms(), null);
        ofCamera("missed", camera, camera.missed(), null);
        ofCamera("outages", camera, camera.outages(), camera.outageSeconds());
        ofCamera("tampering", camera, camera.tampering(), null);
    }

    private void ofCamera(String kind, Report.CameraTotals camera, int count, @Nullable Double seconds) {
        if (count > 0) {
            sheet.add("cameras", kind, camera.name(), null, count, seconds);
        }
    }

    private void addSection(String name, Report.Section section) {
        int leftOut = section.total() - section.rows().size();
        if (leftOut > 0) {
            sheet.add(name, "left_out", null, null, leftOut);
        }
        for (Report.Line row : section.rows()) {
            sheet.add(
                    name,
                    row.kind().id(),
                    row.camera(),
                    row.by(),
                    row.count(),
                    row.seconds(),
                    row.start(),
                    row.end(),
                    row.text(),
                    row.outcome().id(),
                    row.priority(),
                    row.via(),
                    row.note(),
                    row.id());
        }
    }
}
