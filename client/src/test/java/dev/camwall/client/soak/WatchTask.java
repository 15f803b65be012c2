package dev.camwall.client.soak;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;

/** Covers and uncovers the quiet camera, and then waits for somebody to walk past it. */
record WatchTask(WallApi api, Site site) implements Task {
    @Override
    public void run() throws IOException, InterruptedException {
        site.watched().change(Site.COVER, false);
        try {
            awaitField("tampered", "covered");
            long row = awaitRow("open").get("id").asLong();
            for (String picture : new String[] {"before", "after"}) {
                String path = "/api/history/" + row + "/" + picture + ".jpg";
                Task.await("a picture at " + path, () -> api.status("GET", path, ""), status -> status == 200);
                Pictures.expectJpeg(api, path);
            }
        } finally {
            site.watched().change(Site.QUIET, false);
        }
        awaitField("tampered", "null");
        awaitRow("recovered");

        awaitField("active", "false");
        Instant calm = Instant.now();
        awaitField("active", "true");
        Task.await(
                "the activity in the history",
                () -> api.get("/api/cameras/" + Site.WATCHED + "/activity?from=" + calm),
                spans -> !spans.isEmpty());
    }

    private void awaitField(String field, String value) throws IOException, InterruptedException {
        Task.await(
                field + " to be " + value,
                () -> Sighting.of(api, Site.WATCHED),
                seen -> seen.field(field).equals(value));
    }

    private JsonNode awaitRow(String outcome) throws IOException, InterruptedException {
        return Task.await(
                "a row of tampering that is " + outcome,
                () -> api.get("/api/history?kind=tamper&limit=1&camera=" + Site.WATCHED)
                        .path(0),
                row -> row.path("outcome").asText().equals(outcome));
    }
}
