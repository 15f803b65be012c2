package dev.camwall.client.api.setup;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.EditRefused;
import dev.camwall.config.edit.NoSuchItem;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What all routes that change the file share: how they are asked, and how they answer. */
public final class ConfigReplies {
    private static final Pattern ENTITY_TAG = Pattern.compile("(?:W/)?\"?([^\"]*)\"?");

    private ConfigReplies() {}

    /** From {@code If-Match} and {@code ?check=true}. */
    public static ConfigEditor.Terms termsOf(Request request) {
        boolean check = switch (request.rawQuery()) {
            case "", "check=false" -> false;
            case "check=true" -> true;
            default -> throw Refusal.malformed("the one parameter is check=true");
        };
        String match = request.headers().get(HttpHeaderNames.IF_MATCH, "*").strip();
        String revision = match.equals("*") ? null : ENTITY_TAG.matcher(match).replaceFirst("$1");
        return new ConfigEditor.Terms(request.sender(), revision, check);
    }

    /** The reply to a change, which may tell {@code more} once it has passed. */
    public static CompletableFuture<Reply> of(
            CompletableFuture<ConfigEditor.Result> change, Function<ConfigEditor.Result, Map<String, Object>> more) {
        return change.thenApply(result -> {
                    ObjectNode body = Json.object()
                            .put("revision", result.revision())
                            .put("change", result.change())
                            .put("warning", result.warning());
                    more.apply(result).forEach(body::putPOJO);
                    return tagged(body, result.revision());
                })
                .exceptionallyCompose(ConfigReplies::refused);
    }

    static Reply tagged(Object body, String revision) {
        return Reply.json(body).with("etag", "\"" + revision + "\"");
    }

    /** Any other failure is passed on. */
    public static CompletableFuture<Reply> refused(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof EditRefused refused) {
            return CompletableFuture.completedFuture(Reply.json(
                    HttpResponseStatus.BAD_REQUEST,
                    Json.object().put("error", refused.getMessage()).putPOJO("problems", refused.problems())));
        }
        if (cause instanceof NoSuchItem || cause instanceof WallFileStore.FileChanged) {
            return CompletableFuture.completedFuture(Reply.error(
                    cause instanceof NoSuchItem ? HttpResponseStatus.NOT_FOUND : HttpResponseStatus.PRECONDITION_FAILED,
                    String.valueOf(cause.getMessage())));
        }
        return CompletableFuture.failedFuture(failure);
    }
}
