package dev.camwall.client.cli.discover;

import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.Inventory;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The devices, one to a row. */
final class Table {
    private Table() {}

    static void print(List<Finding> findings, PrintWriter out) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("MAKER", "MODEL", "NAME", "ADDRESS", "STREAMS")));
        findings.forEach(each -> rows.add(Stream.of(
                        each.maker(), each.model(), each.name(), each.endpoint().toString(), streamsOf(each))
                .map(cell -> cell.isEmpty() ? "-" : cell)
                .toList()));
        String format = IntStream.range(0, rows.get(0).size() - 1)
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .mapToObj(width -> "%-" + width + "s  ")
                .collect(Collectors.joining("", "", "%s"));
        rows.forEach(row -> out.println(format.formatted(row.toArray())));
    }

    static String streamsOf(Finding finding) {
        StreamFault fault = finding.fault();
        List<Inventory.Camera> cameras = finding.cameras();
        if (fault != null || cameras.isEmpty()) {
            return fault == null ? "no video" : fault.cause().words();
        }
        Map<String, Long> alike = cameras.stream()
                .collect(Collectors.groupingBy(Finding::streamsOf, LinkedHashMap::new, Collectors.counting()));
        return alike.entrySet().stream()
                .map(each -> (cameras.size() == 1 ? "" : each.getValue() + " x ") + each.getKey())
                .collect(Collectors.joining("; ", cameras.size() == 1 ? "" : cameras.size() + " channels: ", ""));
    }
}
