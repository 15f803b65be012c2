package dev.camwall.protocol.av1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * One of the ways in which the payload format lets a sender pack a temporal unit.
 *
 * @param counted whether a packet of up to three elements gives their count in place of the last one's length
 */
record Packing(int packetBytes, int mostElements, boolean counted, boolean sized, boolean keepsDelimiter) {
    static List<Packing> all() {
        List<Packing> all = new ArrayList<>();
        for (int packetBytes : new int[] {7, 300, 60_000}) {
            for (int mostElements : new int[] {1, 2, 3, 99}) {
                for (int flags = 0; flags < 8; flags++) {
                    all.add(new Packing(packetBytes, mostElements, (flags & 1) != 0, (flags & 2) != 0, flags >= 4));
                }
            }
        }
        return all;
    }

    List<String> payloads(List<Obu> unit) {
        Deque<String> waiting = new ArrayDeque<>();
        unit.stream()
                .filter(obu -> keepsDelimiter || obu.type() != Obu.DELIMITER)
                .forEach(obu -> waiting.add(obu.element(sized)));
        int flags = unit.stream().anyMatch(obu -> obu.type() == Obu.SEQUENCE_HEADER) ? 0x08 : 0;
        List<String> payloads = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<String> elements = new ArrayList<>();
            int room = 2 * packetBytes;
            while (room > 0 && elements.size() < mostElements && !waiting.isEmpty()) {
                String next = waiting.removeFirst();
                if (next.length() > room) {
                    waiting.addFirst(next.substring(room));
                    next = next.substring(0, room);
                    flags |= 0x40;
                }
                elements.add(next);
                room -= next.length();
            }
            int count = counted && elements.size() <= 3 ? elements.size() : 0;
            StringBuilder payload = new StringBuilder("%02x".formatted(flags | (count << 4)));
            for (int i = 0; i < elements.size(); i++) {
                payload.append(i + 1 == count ? "" : Obu.leb128(elements.get(i).length() / 2))
                        .append(elements.get(i));
            }
            payloads.add(payload.toString());
            flags = (flags & 0x40) << 1;
        }
        return payloads;
    }
}
