package dev.camwall.client.api.http;

import dev.camwall.client.api.access.Secrets;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.wall.WallControl;
import dev.camwall.config.model.Language;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, from the jar. They hold the sign-in and nothing of the site, so they are open to all. */
final class PageFiles {
    /** All get the same document, whose script chooses what to show. */
    static final List<String> PAGES = List.of("/", "/setup", "/report");

    static final String FILES = "/page/{file...}";

    private static final Pattern FILE = Pattern.compile("[a-z0-9-]++(?:/[a-z0-9-]++){0,4}\\.(js|css|svg)");
    private static final Pattern IMPORT_MAP = Pattern.compile("<script type=\"importmap\">([^<]*)</script>");
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private PageFiles() {}

    static List<Route> routes(ReplyWorker worker, WallControl wall) {
        List<Route> routes = new ArrayList<>();
        for (String path : PAGES) {
            routes.add(new Route(HttpMethod.GET, path, null, request -> worker.make("/", PageFiles::document)));
        }
        routes.add(new Route(HttpMethod.GET, FILES, null, request -> {
            String name = request.level("file");
            if (!name.equals("text.json")) {
                return file(name, worker);
            }
            Language language = PageText.languageFor(request, wall);
            return worker.make("text " + language, () -> Reply.json(PageText.of(language)));
        }));
        return routes;
    }

    /** An import map can only be inline, so the policy names its hash. */
    private static Reply document() {
        String html = new String(resource("page/index.html"), StandardCharsets.UTF_8);
        String importMap =
                IMPORT_MAP.matcher(html).results().findFirst().orElseThrow().group(1);
        return Reply.text("text/html", html)
                .with(
                        "content-security-policy",
                        "default-src 'none'; script-src 'self' 'sha256-" + sha256(importMap) + "'; style-src 'self'; "
                                + "img-src 'self' blob:; media-src 'self'; connect-src 'self'; frame-ancestors 'none'; "
                                + "form-action 'none'; base-uri 'none'; require-trusted-types-for 'script'; "
                                + "trusted-types lit-html");
    }

    private static String sha256(String text) {
        return Base64.getEncoder().encodeToString(Secrets.sha256(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Anybody may ask, so only names that exist may wait for the worker. */
    private static CompletableFuture<Reply> file(String name, ReplyWorker worker) {
        Matcher file = FILE.matcher(name);
        if (!file.matches() || PageFiles.class.getResource("page/" + name) == null) {
            throw Refusal.unknown("file of the page");
        }
        String type = Objects.requireNonNull(TYPES.get(file.group(1)));
        return worker.make(
                FILES + name,
                () -> Reply.of(HttpResponseStatus.OK, type + "; charset=utf-8", resource("page/" + name)));
    }

    static byte[] resource(String name) {
        try (InputStream file = PageFiles.class.getResourceAsStream(name)) {
            if (file == null) {
                throw Refusal.unknown("file of the page");
            }
            return file.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
