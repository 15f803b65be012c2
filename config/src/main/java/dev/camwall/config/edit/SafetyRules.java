package dev.camwall.config.edit;

import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a change may not bring about, judged by the loaded settings before and after it. */
final class SafetyRules {
    private static final int MOST_LISTED = 100;

    private SafetyRules() {}

    /** Empty if all is well. The passwords are those that the request gave. */
    static List<Problem> judge(WallFile.Sound before, WallFile.Sound after, Set<String> typed) {
        SecretGuard guard = new SecretGuard(before.config());
        Stream<Optional<Problem>> cameras = after.cameras().all().stream()
                .map(camera -> guard.judge(
                        List.of("cameras", camera.name()),
                        camera.loaded(),
                        List.of(camera.keys(), after.cameras().defaults()),
                        typed));
        Optional<Problem> mqtt =
                guard.judge(after.config().mqtt(), Values.map(after.root().get("mqtt")), typed);
        return Stream.of(
                        mqtt.stream(),
                        judgeAccessAndPlaces(before.config(), after.config()),
                        cameras.flatMap(Optional::stream))
                .flatMap(problems -> problems)
                .limit(MOST_LISTED)
                .toList();
    }

    /** The rules that hold for an earlier version too. */
    static Stream<Problem> judgeAccessAndPlaces(WallConfig before, WallConfig after) {
        OperatorConfig old = before.operator();
        OperatorConfig now = after.operator();
        return Stream.of(
                        lastAdmin(before, after),
                        unmoved("history", "file", old.historyFile(), now.historyFile()),
                        unmoved("evidence", "folder", old.evidenceFolder(), now.evidenceFolder()))
                .flatMap(Optional::stream);
    }

    /** Removing the whole section would move it too. */
    private static Optional<Problem> unmoved(String section, String key, @Nullable Path before, @Nullable Path after) {
        return Objects.equals(before, after)
                ? Optional.empty()
                : Optional.of(new Problem(List.of(section, key), "is changed or removed only in the file"));
    }

    /** An admin with only a token is a program, and does not let anybody into the page. */
    private static Optional<Problem> lastAdmin(WallConfig before, WallConfig after) {
        Predicate<UserConfig> admin = user -> user.role() == Role.ADMIN;
        return Stream.of(admin.and(user -> user.passwordHash() != null), admin)
                .filter(kind -> before.users().stream().anyMatch(kind)
                        && after.users().stream().noneMatch(kind))
                .findFirst()
                .map(kind -> new Problem(
                        List.of("users"),
                        "no admin would be left to sign in; first make another user an admin, with a password"));
    }
}
