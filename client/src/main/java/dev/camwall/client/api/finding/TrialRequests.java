package dev.camwall.client.api.finding;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.api.Json;
import dev.camwall.client.api.http.Reply;
import dev.camwall.client.api.http.Request;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.camera.probe.CameraTrial;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.EditRefused;
import dev.camwall.config.edit.Problem;
import dev.camwall.config.edit.WallEdit;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureSource;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.presentation.Mask;
import dev.camwall.protocol.net.Network;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tries a camera as it would be once saved. The change first passes all the rules of saving, so a trial takes no file
 * or variable, and sends no saved password anywhere new. Each method waits for the camera.
 */
final class TrialRequests {
    private final Network network;
    private final Candidates candidates;
    private final Supplier<ConfigEditor> editor;
    private final Supplier<List<CameraConfig>> running;

    TrialRequests(
            Network network,
            Candidates candidates,
            Supplier<ConfigEditor> editor,
            Supplier<List<CameraConfig>> running) {
        this.network = network;
        this.candidates = candidates;
        this.editor = editor;
        this.running = running;
    }

    /** The candidate keeps a login or a fingerprint that it is given. */
    Reply ofCandidate(Request request) throws InterruptedException {
        String id = request.level("id");
        Body body = Body.of(request, "username", "password", "fingerprint");
        Candidate candidate = candidates.get(id);
        if (!body.login().entries().isEmpty()) {
            candidate = candidate.with("username", body.text("username")).with("password", body.text("password"));
        }
        if (!body.text("fingerprint").isEmpty()) {
            candidate = candidate.with("fingerprint", body.text("fingerprint"));
        }
        candidates.replace(id, candidate);
        Map<String, Object> entry = candidate.entryNamed(id);
        return trial(request, id, edit -> edit.addCamera(entry));
    }

    Reply ofSaved(Request request) throws InterruptedException {
        String name = Names.tidy(request.level("camera"));
        JsonNode patch = Body.parsed(request);
        if (!patch.isObject() || patch.has("name")) {
            throw Refusal.malformed("expected an object with keys of a camera, but for its name");
        }
        return trial(request, name, edit -> edit.changeCameras(Map.of(name, Json.read(patch, Object.class))));
    }

    private Reply trial(Request request, String name, Consumer<WallEdit> change) throws InterruptedException {
        List<CameraConfig> cameras;
        try {
            cameras = editor.get()
                    .edit(new ConfigEditor.Terms(request.sender(), null, true), change)
                    .join()
                    .file()
                    .config()
                    .orElseThrow()
                    .cameras();
        } catch (CompletionException failure) {
            if (!(failure.getCause() instanceof EditRefused refused)) {
                throw failure;
            }
            List<Problem> problems = refused.problems();
            return Reply.json(TrialReport.refused(
                    problems.stream().map(TrialRequests::wordsOf).collect(Collectors.joining("\n")),
                    problems.stream()
                            .anyMatch(each -> each.path().contains("password")
                                    || each.path().contains("username"))));
        }
        CameraConfig camera = cameras.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("camera"));
        Supplier<List<Mask>> masks = () -> Stream.concat(masksOf(camera, cameras), masksOf(camera, running.get()))
                .distinct()
                .toList();
        return Reply.json(TrialReport.of(CameraTrial.of(camera, network, masks)));
    }

    /** Without the camera's name, which for a candidate is only its id. */
    private static String wordsOf(Problem problem) {
        return new Problem(problem.path().stream().skip(2).toList(), problem.message()).words();
    }

    /** Those of the entry that has its name, and of every entry that may show the same scene. */
    private static Stream<Mask> masksOf(CameraConfig camera, List<CameraConfig> among) {
        Set<PictureSource> own = PictureSource.allOf(camera);
        return SourceGroup.allOf(among).stream()
                .filter(group ->
                        group.cameras().stream().anyMatch(each -> each.name().equals(camera.name()))
                                || group.sources().stream()
                                        .anyMatch(source -> own.stream().anyMatch(source::mayBe)))
                .flatMap(group -> group.masks().stream());
    }
}
