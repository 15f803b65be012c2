package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.SaveState;
import dev.camwall.client.view.CameraPositions;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.view.View;
import dev.camwall.config.edit.ViewEdit;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.PictureConfig;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.UserConfig;
import dev.camwall.config.yaml.Names;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One screen's saves to the wall's file. What is saved is taken when the command comes. The password and the file are
 * dealt with on other threads, and the wall goes on meanwhile. Wall thread.
 */
final class ViewSaves {
    private final SharedState shared;
    private final Notices notices;
    private boolean saving;
    private String refusal = "";

    ViewSaves(SharedState shared, Notices notices) {
        this.shared = shared;
        this.notices = notices;
    }

    SaveState state() {
        Guard guard = shared.shifts.guard();
        return new SaveState(barred(), needsLogin(guard == null ? Role.OPERATOR : guard.role()), saving, refusal);
    }

    private String barred() {
        List<UserConfig> users = shared.config.users();
        if (shared.file == null) {
            return "this wall has no file of its own to save to";
        }
        if (users.isEmpty()) {
            return shared.config.operator().kiosk()
                    ? "a kiosk saves only with an admin's password, and the file has no users"
                    : "";
        }
        return users.stream().anyMatch(user -> user.role() == Role.ADMIN && user.passwordHash() != null)
                ? ""
                : "saving needs an admin with a password, and the file has none";
    }

    private boolean needsLogin(Role role) {
        return role != Role.ADMIN && !shared.config.users().isEmpty();
    }

    CompletableFuture<Outcome> saveLayout(Command.SaveLayout command, View view, Sender sender) {
        return attempt(() -> {
            String source = command.layout();
            Layout arranged = view.edits().arranged(source).orElseThrow(() -> Refusal.unknown("layout"));
            String name = checked(command.name());
            Optional<Layout> seen = shared.config.layout(name);
            return save(command.admin(), sender, edit -> edit.saveLayout(arranged.named(name), seen), () -> {
                // The changes are in the file now. Any that were made during the save are not, and so stay.
                if (view.edits().arranged(source).equals(Optional.of(arranged))) {
                    view.edits().revert(source);
                }
                if (!name.equals(source) && view.edits().arranged(name).isPresent()) {
                    view.edits().revert(name);
                    view.showLayout(name);
                }
                return shared.words.get("views.layout.saved", "layout", LayoutNames.shown(name, shared.words));
            });
        });
    }

    private static String checked(String name) {
        try {
            return Names.checked(Names.tidy(name));
        } catch (IllegalArgumentException unfit) {
            throw Refusal.malformed("a layout's name is one line of 1 to " + Names.MAX_LENGTH + " characters");
        }
    }

    CompletableFuture<Outcome> saveEffects(String camera, @Nullable Login admin, Sender sender) {
        return attempt(() -> {
            List<ViewEdit.Tuned> chain = shared.pictures.chainOf(camera);
            List<PictureConfig.Effect> seen = shared.pictures.filedEffects(camera);
            return save(admin, sender, edit -> edit.saveEffects(camera, chain, seen), () -> {
                // The file rounds, so it may have said all this already.
                PictureSettings now = shared.pictures;
                if (now.knows(camera) && now.chainOf(camera).equals(chain)) {
                    shared.pictures = now.with(camera, now.filedSettings(camera));
                }
                return shared.words.get("views.effects.saved", "camera", camera);
            });
        });
    }

    CompletableFuture<Outcome> saveMarkers(@Nullable Login admin, Sender sender) {
        return attempt(() -> {
            CameraPositions seen = shared.positions;
            List<SiteMap.Standing> moves = seen.moves();
            if (moves.isEmpty()) {
                throw Refusal.impossible("no marker has been moved");
            }
            Consumer<ViewEdit> change = edit -> moves.forEach(
                    move -> edit.saveMarker(move, seen.filedOf(move.post().camera())));
            return save(admin, sender, change, () -> {
                shared.positions = shared.positions.without(moves);
                return shared.words.get("views.markers.saved", "count", moves.size());
            });
        });
    }

    private CompletableFuture<Outcome> attempt(Supplier<CompletableFuture<Void>> save) {
        if (saving) {
            throw new Refusal(Refusal.Kind.BUSY, "the last save is still under way");
        }
        saving = true;
        return CompletableFuture.completedFuture(save)
                .thenCompose(Supplier::get)
                .whenComplete((done, failure) -> {
                    saving = false;
                    refusal = failure == null ? "" : CommandContext.reasonOf(failure);
                })
                .thenApply(done -> Outcome.DONE);
    }

    /** It completes on the wall's thread. {@code onRunning} drops what the file has now, and gives the confirmation. */
    private CompletableFuture<Void> save(
            @Nullable Login admin, Sender sender, Consumer<ViewEdit> change, Supplier<String> onRunning) {
        if (!barred().isEmpty()) {
            throw Refusal.impossible(barred());
        }
        WallPorts.FileEditor file = Objects.requireNonNull(shared.file);
        return authorize(admin, sender)
                .thenCompose(authorized -> file.save(authorized, change))
                .whenCompleteAsync((warning, failure) -> {}, shared.wallThread)
                .thenAccept(warning -> {
                    if (warning.isEmpty()) {
                        notices.confirm(onRunning.get());
                    } else {
                        notices.warn(shared.words.translate(warning));
                    }
                });
    }

    /** An admin's password is for this one save. It signs nobody in, and leaves the guard's shift alone. */
    private CompletableFuture<Sender> authorize(@Nullable Login admin, Sender sender) {
        if (!needsLogin(sender.role())) {
            return CompletableFuture.completedFuture(sender.as(sender.user(), Role.ADMIN));
        }
        if (admin == null) {
            throw Refusal.forbidden(Role.ADMIN);
        }
        return shared.passwords
                .check(Names.tidy(admin.username()), admin.password().reveal(), GuardSignIn.ADDRESS)
                .thenApplyAsync(
                        user -> {
                            if (user.role() != Role.ADMIN
                                    || !shared.config.users().contains(user)) {
                                throw Refusal.forbidden(Role.ADMIN);
                            }
                            return sender.as(user.name(), Role.ADMIN);
                        },
                        shared.wallThread);
    }
}
