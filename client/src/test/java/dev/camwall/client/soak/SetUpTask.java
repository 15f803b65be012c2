package dev.camwall.client.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;

/** Adds, renames and removes a masked camera, and adds and removes a user. The file must end as it began. */
record SetUpTask(WallApi api, Site site, ExportTask exports) implements Task {
    private static final String CAMERAS = "/api/config/cameras";
    private static final String USERS = "/api/config/users";

    @Override
    public void run() throws IOException, InterruptedException {
        String before = Files.readString(site.wallFile());
        changeCameras();
        changeUsers();
        String after = Files.readString(site.wallFile());
        Task.expect(after.equals(before), "the file as it was", after);
    }

    private void changeCameras() throws IOException, InterruptedException {
        String name = "Spare";
        save("POST", CAMERAS, """
                {"name": "Spare", "url": "%s", "warm": true, "archive": %s, "masks": [[[0, 0], [0.5, 0], [0.5, 1]]]}
                """.formatted(site.spare().url(), site.spareArchive()));
        try {
            Task.await("a viewer of the new camera", site.spare()::viewers, viewers -> viewers == 1);
            save("PATCH", CAMERAS + "/Spare", "{\"name\": \"Annex\", \"rotate\": 180}");
            name = "Annex";
            Task.expect(Files.readString(site.wallFile()).contains(name), "the new name in the file", "none");
            exports.save(List.of(name), Instant.now().minusSeconds(300), 2, true);
        } finally {
            save("DELETE", CAMERAS + "/" + name, "");
        }
        Task.await("no viewer of the removed camera", site.spare()::viewers, viewers -> viewers == 0);
        Task.await("the first cameras alone", () -> Sighting.all(api).size(), count -> count == Site.TILES);
    }

    private void changeUsers() throws IOException, InterruptedException {
        save("POST", USERS, "{\"name\": \"Relief\", \"role\": \"viewer\", \"password\": \"" + Site.PASSWORD + "\"}");
        WallApi browser;
        try {
            browser = SignInTask.signIn(api, "Relief");
        } finally {
            save("DELETE", USERS + "/Relief", "");
        }
        SignInTask.expectSignedOut(browser);
    }

    private void save(String method, String path, String body) throws IOException, InterruptedException {
        var reply = api.json(method, path, body);
        Task.expect(!reply.path("change").asText().isEmpty() && !reply.hasNonNull("warning"), "a change", reply);
    }
}
