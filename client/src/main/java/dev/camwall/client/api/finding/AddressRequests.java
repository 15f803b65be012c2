package dev.camwall.client.api.finding;

import dev.camwall.client.api.Json;
import dev.camwall.client.api.http.ExposedPasswords;
import dev.camwall.client.api.http.QueryString;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.importing.Importer;
import dev.camwall.config.importing.Maker;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.MakerChannel;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.url.PastedUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes candidates of what the user has: URLs, a maker and an address, or another product's list. It dials nothing. */
final class AddressRequests {
    private static final int MOST_NAME_CHARACTERS = 255;

    private final Candidates candidates;

    AddressRequests(Candidates candidates) {
        this.candidates = candidates;
    }

    static Reply makers() {
        return Reply.json(Maker.ALL.stream()
                .map(maker -> Map.of("name", maker.name(), "channels", maker.hasChannels()))
                .toList());
    }

    Reply urls(Request request) {
        Body body = Body.of(request, "urls", "sub_url", "username", "password");
        List<String> urls = body.texts("urls", WallConfig.MAX_CAMERAS);
        String subUrl = body.text("sub_url");
        if (urls.isEmpty()) {
            throw Refusal.malformed("give at least one URL");
        } else if (urls.size() > 1 && !subUrl.isBlank()) {
            throw Refusal.malformed("a sub stream goes with one URL alone");
        }
        PastedUrl sub = subUrl.isBlank() ? null : parse(subUrl, "the sub stream's URL");
        List<CameraDraft> drafts = new ArrayList<>();
        for (String typed : urls) {
            PastedUrl main = parse(typed, "URL " + (drafts.size() + 1));
            Keys login = main.username().isPresent() ? loginOf(main) : body.login();
            if (sub != null && sub.username().isPresent() && !loginOf(sub).equals(login)) {
                throw Refusal.malformed("the sub stream must have the same login as the main stream");
            }
            String url = main.url().reveal();
            String channel = MakerChannel.in(url).map(own -> " " + own.number()).orElse("");
            drafts.add(new CameraDraft(
                    main.url().host() + channel,
                    Text.of(url),
                    sub == null ? null : Text.of(sub.url().reveal()),
                    login,
                    ""));
        }
        return Reply.json(candidates.add(drafts, List.of()));
    }

    private static PastedUrl parse(String typed, String which) {
        try {
            return Candidate.parse(typed.strip());
        } catch (IllegalArgumentException unusable) {
            throw Refusal.malformed(which + ": " + unusable.getMessage());
        }
    }

    private static Keys loginOf(PastedUrl url) {
        return Keys.NONE
                .with("username", url.username().map(Text::of).orElse(null))
                .with(
                        "password",
                        url.password().map(secret -> Text.of(secret.reveal())).orElse(null));
    }

    Reply channels(Request request) {
        Body body = Body.of(request, "maker", "host", "first", "last", "username", "password");
        Maker maker = Maker.ALL.stream()
                .filter(each -> each.name().equals(body.text("maker")))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("maker"));
        int most = maker.hasChannels() ? WallConfig.MAX_CAMERAS : 1;
        int first = body.number("first", 1, most);
        int last = body.number("last", first, most);
        return Reply.json(
                candidates.add(maker.cameras(Body.host(body.text("host")), first, last, body.login()), List.of()));
    }

    Reply list(Request request) {
        Importer.Reading reading;
        try {
            reading = Importer.read(nameIn(request), request.body());
        } catch (ConfigException unreadable) {
            throw Refusal.malformed(String.valueOf(unreadable.getMessage()));
        }
        WallDraft wall = reading.wall();
        List<String> notes = new ArrayList<>(reading.notes());
        if (!wall.layouts().isEmpty()) {
            notes.add("Only the cameras are taken. 'camwall import' writes a whole file, with layouts for them.");
        }
        List<CameraDraft> drafts = wall.cameras().stream()
                .map(camera -> camera.withKeys(wall.defaults().plus(camera.keys())))
                .toList();
        ExposedPasswords.refuse(
                request,
                () -> Json.treeOf(drafts.stream()
                        .flatMap(draft -> Candidate.of(draft, note -> {}).stream())
                        .map(Candidate::keys)
                        .toList()));
        return Reply.json(candidates.add(drafts, notes));
    }

    private static String nameIn(Request request) {
        return new QueryString(request.rawQuery(), List.of("name"))
                .one("name")
                .filter(name -> !name.isBlank() && name.length() <= MOST_NAME_CHARACTERS)
                .orElse("list");
    }
}
