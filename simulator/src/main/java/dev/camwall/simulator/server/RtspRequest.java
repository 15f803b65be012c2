package dev.camwall.simulator.server;

import io.netty.handler.codec.CorruptedFrameException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The head of an RTSP request. Header names are held in lower case. */
record RtspRequest(String method, String uri, Map<String, String> headers) {
    static RtspRequest parse(String head) {
        List<String> lines = head.lines().toList();
        String[] start = lines.get(0).split(" ");
        if (start.length != 3 || !start[2].equals("RTSP/1.0")) {
            throw new CorruptedFrameException("Not an RTSP/1.0 request line");
        }
        Map<String, String> headers = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] field = line.split(":", 2);
            if (field.length != 2) {
                throw new CorruptedFrameException("A header has no colon");
            }
            headers.put(field[0].strip().toLowerCase(Locale.ROOT), field[1].strip());
        }
        return new RtspRequest(start[0], start[1], headers);
    }

    /** Empty when absent. */
    String header(String name) {
        return headers.getOrDefault(name.toLowerCase(Locale.ROOT), "");
    }

    /** Leaves out the address and the headers, where a login may be. */
    @Override
    public String toString() {
        return method;
    }
}
