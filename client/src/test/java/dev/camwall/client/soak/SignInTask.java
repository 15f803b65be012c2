package dev.camwall.client.soak;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;

/** An operator and a viewer sign in and out, with the requests that the page makes. */
record SignInTask(WallApi api) implements Task {
    private static final String SESSION = "/api/session";

    @Override
    public void run() throws IOException, InterruptedException {
        visit(Site.OPERATOR, 200);
        visit(Site.VIEWER, 403);
    }

    private void visit(String user, int statusOfCommand) throws IOException, InterruptedException {
        int journaled = signOuts();
        WallApi browser = signIn(api, user);
        try (InputStream events = browser.stream("/api/events")) {
            String begins = new String(events.readNBytes(100), StandardCharsets.UTF_8);
            Task.expect(begins.contains("event:"), "a stream of events", begins);
            Pictures.expectJpeg(browser, "/api/cameras/" + Site.WATCHED + "/live.jpg");
            Pictures.expectJpeg(browser, "/api/screens/1/preview.jpg");
            int status = browser.status("PUT", "/api/chime", "{\"on\": true}");
            Task.expect(status == statusOfCommand, statusOfCommand + " for a command of " + user, status);
            browser.json("DELETE", SESSION, "");
        }
        expectSignedOut(browser);
        Task.await("the sign-out in the history", this::signOuts, count -> count > journaled);
    }

    /** Returns the user's browser. */
    static WallApi signIn(WallApi api, String user) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = api.withCookie("none=none")
                .granted("POST", SESSION, "{\"name\": \"%s\", \"password\": \"%s\"}".formatted(user, Site.PASSWORD));
        WallApi browser = api.withCookie(
                reply.headers().firstValue("set-cookie").orElseThrow().replaceFirst(";.*", ""));
        String name = browser.get(SESSION).path("name").asText();
        Task.expect(name.equals(user), "a session of " + user, name);
        return browser;
    }

    static void expectSignedOut(WallApi browser) throws IOException, InterruptedException {
        int status = browser.status("GET", "/api/cameras", "");
        Task.expect(status == 401, "401 for the cookie of an ended session", status);
    }

    /** Repeats share a row. */
    private int signOuts() throws IOException, InterruptedException {
        return api.get("/api/history?kind=sign_out&limit=10000")
                .valueStream()
                .mapToInt(row -> Math.max(1, row.path("count").asInt()))
                .sum();
    }
}
