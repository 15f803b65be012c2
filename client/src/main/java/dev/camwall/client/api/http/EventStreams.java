package dev.camwall.client.api.http;

import dev.camwall.client.api.Documents;
import dev.camwall.client.api.Json;
import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.wall.WallControl;
import dev.camwall.client.wall.WallSnapshot;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Server-sent events. Each holds the whole of its subject, so a slow reader skips to the latest. The server's loop calls. */
final class EventStreams {
    private record WallHealth(boolean ok, List<String> troubles) {}

    static final int MAX_STREAMS = 32;
    static final long PERIOD_MILLIS = 200;
    private static final int ROUNDS_FOR_A_HEARTBEAT = 4;

    private final WallControl wall;
    /** For each client, what it was last sent of each subject. */
    private final Map<Channel, Map<String, String>> clients = new HashMap<>();

    private long rounds;

    EventStreams(WallControl wall) {
        this.wall = wall;
    }

    boolean add(Channel client, HttpResponse head) {
        if (clients.size() >= MAX_STREAMS) {
            return false;
        }
        HttpUtil.setTransferEncodingChunked(head, true);
        var unused = client.writeAndFlush(head);
        clients.put(client, new HashMap<>());
        client.closeFuture().addListener(closed -> clients.remove(client));
        return true;
    }

    void publish() {
        if (clients.isEmpty()) {
            return;
        }
        Map<String, String> subjects = subjects();
        boolean heartbeat = ++rounds % ROUNDS_FOR_A_HEARTBEAT == 0;
        Map.copyOf(clients)
                .forEach((client, sent) -> subjects.forEach((name, data) -> {
                    if (client.isWritable()
                            && (!data.equals(sent.put(name, data)) || (heartbeat && name.equals("health")))) {
                        var unused = client.writeAndFlush(new DefaultHttpContent(
                                ByteBufUtil.writeUtf8(client.alloc(), "event: " + name + "\ndata: " + data + "\n\n")));
                    }
                }));
    }

    private Map<String, String> subjects() {
        WallSnapshot now = wall.snapshot();

        Map<String, String> subjects = new LinkedHashMap<>();
        subjects.put("health", Json.write(new WallHealth(wall.isRunning(), wall.troubles())));
        subjects.put("layouts", Json.write(now.layouts()));
        subjects.put(
                "screens",
                Json.write(
                        now.screens().stream().map(Documents.ScreenDetails::of).toList()));
        subjects.put("alarms", Json.write(Documents.AlarmList.of(now)));
        subjects.put(
                "cameras",
                Json.write(now.cameras().stream()
                        .map(camera -> Documents.CameraState.of(camera, now))
                        .toList()));
        subjects.put(
                "ptz",
                Json.write(now.ptz().stream()
                        .filter(PtzStatus::isSteerable)
                        .map(Documents.Ptz::of)
                        .toList()));
        subjects.put("history", Json.write(Map.of("revision", now.historyRevision())));
        return subjects;
    }
}
