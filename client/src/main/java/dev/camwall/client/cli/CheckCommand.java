package dev.camwall.client.cli;

import dev.camwall.client.view.Floors;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.raw.RawFile;
import dev.camwall.media.base.Named;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.TransportMode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Validate a YAML file, and print its cameras without secrets.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "wall.yaml")
    String file = "";

    @Override
    public Integer call() throws ConfigException {
        WallConfig config = Inputs.load(List.of(file), spec.commandLine());
        PrintWriter out = spec.commandLine().getOut();
        List<CameraConfig> cameras = config.cameras();
        List<String> unfit = Stream.concat(
                        cameras.stream().flatMap(CheckCommand::rawFault), Floors.faultsOf(config.map()).stream())
                .map(fault -> file + ": " + fault)
                .toList();
        if (!unfit.isEmpty()) {
            throw new ConfigException(String.join("\n", unfit));
        }
        int width = cameras.stream()
                .mapToInt(camera -> camera.name().length())
                .max()
                .orElse(1);
        Map<String, SourceGroup> groups = new HashMap<>();
        SourceGroup.allOf(cameras).forEach(group -> group.cameras().forEach(each -> groups.put(each.name(), group)));
        for (CameraConfig camera : cameras) {
            String name = camera.name() + " ".repeat(width - camera.name().length());
            out.println(name + "  " + camera.url() + "  "
                    + settings(camera, Objects.requireNonNull(groups.get(camera.name()))));
            if (camera.subUrl() != null) {
                out.println(" ".repeat(width) + "  " + camera.subUrl() + "  sub stream; stream: "
                        + Named.idOf(camera.stream()));
            }
            if (camera.archive() != null) {
                out.println(" ".repeat(width) + "  " + archive(camera.archive()));
            }
        }
        if (!config.layouts().get(0).name().equals(WallConfig.ALL_CAMERAS)
                || !config.map().floors().isEmpty()
                || config.screens().get(0).monitor() != null
                || config.screens().size() > 1) {
            ViewReport.lines(config).forEach(out::println);
        }
        MqttConfig mqtt = config.mqtt();
        if (mqtt != null) {
            out.println("MQTT on " + mqtt.address() + (mqtt.tls() ? " with TLS, " : ", ") + login(mqtt.login())
                    + ", wall " + Objects.requireNonNullElse(mqtt.wall(), "named as this computer") + ", groups "
                    + mqtt.groups() + ", rules for "
                    + mqtt.rules().stream().map(MqttConfig.Rule::topic).toList());
        }
        config.users()
                .forEach(user -> out.println("User " + user.name() + ": "
                        + user.role().id() + (user.passwordHash() == null ? "" : ", with a password")
                        + (user.token() == null ? "" : ", with a token")));
        out.println("OK: " + cameras.size() + (cameras.size() == 1 ? " camera" : " cameras")
                + (config.http().tls() == null && !config.http().selfSigned() ? "; HTTP on " : "; HTTPS on ")
                + Objects.requireNonNullElse(config.http().listen(), ListenAddress.DEFAULT)
                + (config.http().token() != null
                        ? " with a token"
                        : config.users().isEmpty() ? " with no token" : " for its users"));
        return 0;
    }

    /** Why the camera's raw file cannot be played, if it has one. */
    private static Stream<String> rawFault(CameraConfig camera) {
        Raw raw = camera.link().raw();
        try {
            if (raw != null && camera.url().scheme() == Scheme.FILE) {
                RawFile.countPictures(Path.of(camera.url().reveal()), raw.layout());
            }
            return Stream.empty();
        } catch (FaultException unfit) {
            return Stream.of(
                    camera.name() + ": " + camera.url() + ": " + unfit.fault().detail());
        }
    }

    private static String settings(CameraConfig camera, SourceGroup group) {
        Link link = camera.link();
        Scheme scheme = camera.url().scheme();
        List<String> parts =
                new ArrayList<>(List.of(login(camera.login()), "stale after " + seconds(camera.staleAfter())));
        if (scheme.playsOverRtsp() && link.transport() != TransportMode.TCP) {
            parts.add("transport " + Named.idOf(link.transport()));
        }
        if (scheme.hasTls() && link.fingerprint() != null) {
            parts.add("pinned certificate");
        }
        if (scheme.hasTls() && link.legacyTls()) {
            parts.add("legacy TLS");
        }
        if (!link.buffer().isZero()) {
            parts.add("buffer " + seconds(link.buffer()));
        }
        Onvif onvif = camera.onvif();
        if (onvif != null) {
            if (!scheme.isOnvif()) {
                parts.add(onvif.url()
                        + (Objects.equals(onvif.login(), camera.login()) ? "" : " as " + login(onvif.login())));
            }
            parts.add("events "
                    + onvif.events().stream().sorted().map(Named::idOf).toList());
            if (!onvif.ptz()) {
                parts.add("no PTZ");
            }
        }
        if (camera.group() != null) {
            parts.add("group " + camera.group());
        }
        if (camera.warm()) {
            parts.add("warm");
        }
        parts.addAll(ViewReport.framing(camera.framing()));
        parts.addAll(PictureReport.of(camera, group));
        return String.join(", ", parts);
    }

    private static String archive(ArchiveConfig archive) {
        return Stream.of(
                        archive.kind().id() + " archive at " + Objects.toString(archive.url(), "the camera's address"),
                        archive.name().isEmpty() ? null : "name " + archive.name(),
                        archive.channel() == 0 ? null : "channel " + archive.channel(),
                        archive.token() == null ? null : "recording " + archive.token(),
                        archive.rtspPort() == 0 ? null : "RTSP port " + archive.rtspPort(),
                        login(archive.login()),
                        archive.timeZone() == null ? null : "time zone " + archive.timeZone(),
                        archive.offset() == null ? null : "offset " + seconds(archive.offset()),
                        archive.sessions() + (archive.sessions() == 1 ? " session" : " sessions"))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
    }

    static String seconds(Duration duration) {
        return (double) duration.toMillis() / 1000 + " s";
    }

    private static String login(@Nullable Login login) {
        if (login == null) {
            return "no login";
        }
        return "user " + login.username()
                + (login.password().reveal().isEmpty() ? " with no password" : " with a password");
    }
}
