package dev.camwall.client.replay.evidence;

import dev.camwall.media.archive.Span;
import dev.camwall.renderer.gl.Resources;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The page that plays an export's cameras side by side. It needs nothing but its folder. */
final class ExportPage {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

    private final ZoneId zone;

    private ExportPage(ZoneId zone) {
        this.zone = zone;
    }

    static String of(Span span, ZoneId zone, String note, List<CameraExport.Result> cameras) {
        ExportPage page = new ExportPage(zone);
        Map<String, String> parts = Map.of(
                "title", page.words(span),
                "span", attributes(span.start(), span.end()),
                "offset", String.valueOf(zone.getRules().getOffset(span.start()).getTotalSeconds()),
                "note", escaped(note),
                "cameras", cameras.stream().map(page::figure).collect(Collectors.joining()));
        // In one pass, so that a note cannot name another part.
        return Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(Resources.text(ExportPage.class, "export.html"))
                .replaceAll(name -> Matcher.quoteReplacement(parts.getOrDefault(name.group(1), "")));
    }

    private String figure(CameraExport.Result camera) {
        StringBuilder videos = new StringBuilder();
        StringBuilder lines = new StringBuilder();
        for (SavedFile file : camera.files()) {
            Span taken = file.sidecar().taken();
            String name = escaped(file.name());
            videos.append("<video controls muted playsinline preload=\"none\" src=\"%s\" %s></video>"
                    .formatted(name, attributes(taken.start(), taken.end())));
            lines.append("<li><a href=\"%s\">%s</a>%s<br>SHA-256 <code>%s</code></li>%n"
                    .formatted(
                            name, name, file.sidecar().reencoded() ? ", encoded anew with masks" : "", file.sha256()));
        }
        for (Sidecar.Gap gap : camera.gaps()) {
            lines.append("<li class=\"gap\" %s>Gap from %s: <span>%s</span></li>%n"
                    .formatted(
                            attributes(gap.span().start(), gap.span().end()), words(gap.span()), escaped(gap.cause())));
        }
        return "<figure><figcaption>%s</figcaption><div class=\"picture\">%s<p></p></div>%n<ul>%s</ul></figure>%n"
                .formatted(escaped(camera.camera()), videos, lines);
    }

    private String words(Span span) {
        return TIME.format(span.start().atZone(zone)) + " to "
                + TIME.format(span.end().atZone(zone));
    }

    private static String attributes(Instant start, Instant end) {
        return "data-start=\"" + start.toEpochMilli() + "\" data-end=\"" + end.toEpochMilli() + "\"";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
