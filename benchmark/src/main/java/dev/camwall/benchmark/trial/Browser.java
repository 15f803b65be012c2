package dev.camwall.benchmark.trial;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Headless Chromium, through chromedriver. It ends with its process group. */
final class Browser {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String session;

    Browser(ProcessGroup processes) throws IOException {
        processes.start(List.of("chromedriver", "--port=0"), Map.of());
        String sessions = "http://127.0.0.1:" + processes.await("started successfully on port (\\d+)") + "/session";
        List<String> flags = List.of(
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + processes.file("chromium"));
        Map<String, ?> wanted = Map.of("alwaysMatch", Map.of("goog:chromeOptions", Map.of("args", flags)));
        session = sessions + "/"
                + post(sessions, Map.of("capabilities", wanted))
                        .get("sessionId")
                        .asText();
    }

    /** With nothing cached. */
    void open(String url) throws IOException {
        post(session + "/goog/cdp/execute", Map.of("cmd", "Network.clearBrowserCache", "params", Map.of()));
        post(session + "/url", Map.of("url", url));
    }

    /** Runs the body of an async function in the page, and gives what it returns. */
    JsonNode run(String script, Object... arguments) throws IOException {
        return post(
                session + "/execute/sync",
                Map.of("script", "return (async () => {" + script + "})()", "args", List.of(arguments)));
    }

    private static JsonNode post(String url, Map<String, ?> body) throws IOException {
        return JSON.readTree(Http.send("POST", url, JSON.writeValueAsString(body)))
                .get("value");
    }
}
