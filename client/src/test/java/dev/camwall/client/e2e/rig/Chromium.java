package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A real browser, through chromedriver's WebDriver protocol. */
public final class Chromium {
    public static final String BACKSPACE = "\uE003";
    public static final String ENTER = "\uE007";
    public static final String ESCAPE = "\uE00C";

    private static final ObjectMapper JSON = new ObjectMapper();

    private final int port = Rig.freeEvenPort();
    private final String session;

    public Chromium(Rig rig, int width, int height) throws IOException, InterruptedException {
        rig.start(Map.of(), List.of("chromedriver", "--port=" + port)).awaitOutput("(started successfully)");
        // Nothing but loopback is in its reach.
        List<String> flags = List.of(
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        Map<String, Object> options = Map.of(
                "args",
                flags,
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", width, "height", height, "pixelRatio", 1, "touch", false)));
        session = "/session/"
                + Http.json(
                                port,
                                "POST",
                                "/session",
                                JSON.writeValueAsString(Map.of(
                                        "capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options)))))
                        .at("/value/sessionId")
                        .asText();
        AutoCloseable quit = () -> Http.send(port, "DELETE", session, "");
        rig.own(quit);
    }

    private JsonNode post(String path, Map<String, ?> fields) throws IOException, InterruptedException {
        return Http.json(port, "POST", session + path, JSON.writeValueAsString(fields))
                .get("value");
    }

    public void open(String url) throws IOException, InterruptedException {
        post("/url", Map.of("url", url));
    }

    public JsonNode evaluate(String expression) throws IOException, InterruptedException {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
    }

    /** Of the elements that a CSS selector finds. */
    public List<String> texts(String selector) throws IOException, InterruptedException {
        return evaluate("[...document.querySelectorAll('" + selector + "')].map(each => each.textContent)")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** Waits for the first button with these words, in the uppermost dialog if one is open. */
    public void click(String words) {
        String scope = "((//dialog[@open])[last()] | //body[not(.//dialog[@open])])";
        Patience.eventually(() ->
                post(element("xpath", scope + "//button[normalize-space()='" + words + "']") + "/click", Map.of()));
    }

    /** Waits for the first element that a CSS selector finds. */
    public void clickOn(String selector) {
        Patience.eventually(() -> post(element("css selector", selector) + "/click", Map.of()));
    }

    /** Presses a key where the focus is. */
    public void press(String key) throws IOException, InterruptedException {
        List<Object> steps = List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key));
        post("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keyboard", "actions", steps))));
    }

    /** Waits until the elements that a CSS selector finds have just these texts. */
    public void sees(String selector, String... texts) {
        Patience.eventually(() ->
                assertThat(texts(selector)).as(selector).map(String::strip).containsExactly(texts));
    }

    /** Puts the mouse's button down on the element, until {@link #release}. */
    public void hold(String selector) throws IOException, InterruptedException {
        JsonNode target = post("/element", Map.of("using", "css selector", "value", selector));
        List<Object> steps = List.of(
                Map.of("type", "pointerMove", "origin", target, "x", 0, "y", 0),
                Map.of("type", "pointerDown", "button", 0));
        post("/actions", Map.of("actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
    }

    public void release() throws IOException, InterruptedException {
        Http.json(port, "DELETE", session + "/actions", "");
    }

    /** With the mouse, between two places in fractions of the element's width and height. */
    public void dragAcross(String selector, double fromX, double fromY, double toX, double toY)
            throws IOException, InterruptedException {
        JsonNode box = boxOf(selector);
        drag(moveWithin(box, fromX, fromY), moveWithin(box, toX, toY));
    }

    /** With the mouse, from the middle of one element to that of another. */
    public void drag(String from, String to) throws IOException, InterruptedException {
        drag(from, to, 0.5, 0.5);
    }

    /** Waits for both elements, and drags from the middle of one to these fractions of the other. */
    public void drag(String from, String to, double x, double y) throws IOException, InterruptedException {
        Patience.eventually(() -> element("css selector", from));
        Patience.eventually(() -> element("css selector", to));
        drag(moveWithin(boxOf(from), 0.5, 0.5), moveWithin(boxOf(to), x, y));
    }

    private void drag(Map<String, Object> start, Map<String, Object> end) throws IOException, InterruptedException {
        List<Object> steps = List.of(
                start, Map.of("type", "pointerDown", "button", 0), end, Map.of("type", "pointerUp", "button", 0));
        post("/actions", Map.of("actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
    }

    private JsonNode boxOf(String selector) throws IOException, InterruptedException {
        return evaluate("document.querySelector(`" + selector + "`).getBoundingClientRect().toJSON()");
    }

    /** Waits for an input of the type {@code file}, and gives it one. */
    public void choose(String selector, Path file) {
        Patience.eventually(() -> post(element("css selector", selector) + "/value", Map.of("text", file.toString())));
    }

    private static Map<String, Object> moveWithin(JsonNode box, double x, double y) {
        long left = Math.round(box.get("x").asDouble() + x * box.get("width").asDouble());
        long top = Math.round(box.get("y").asDouble() + y * box.get("height").asDouble());
        return Map.of("type", "pointerMove", "x", left, "y", top, "duration", 0);
    }

    public void type(String selector, String text) {
        Patience.eventually(() -> {
            post(element("css selector", selector) + "/clear", Map.of());
            post(element("css selector", selector) + "/value", Map.of("text", text));
        });
    }

    private String element(String using, String value) throws IOException, InterruptedException {
        return "/element/"
                + post("/element", Map.of("using", using, "value", value))
                        .elements()
                        .next()
                        .asText();
    }

    public Path downloadTo(Path folder) throws IOException, InterruptedException {
        devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        return folder;
    }

    /** As the user who is signed in. */
    public Pixels fetchPng(String path) throws IOException, InterruptedException {
        String encoded = evaluate("fetch('" + path + "').then(reply => reply.arrayBuffer()).then(bytes =>"
                        + " btoa(Array.from(new Uint8Array(bytes), byte => String.fromCharCode(byte)).join('')))")
                .asText();
        return Pixels.ofPng(Base64.getDecoder().decode(encoded));
    }

    /** Requests whose URL has this pattern fail from now on. */
    public void block(String pattern) throws IOException, InterruptedException {
        devTools("Network.enable", Map.of());
        devTools("Network.setBlockedURLs", Map.of("urls", List.of(pattern)));
    }

    private void devTools(String command, Map<String, ?> parameters) throws IOException, InterruptedException {
        post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    }

    public byte[] screenshot() throws IOException, InterruptedException {
        return Base64.getDecoder()
                .decode(Http.getJson(port, session + "/screenshot").get("value").asText());
    }
}
