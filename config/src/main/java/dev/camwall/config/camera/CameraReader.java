package dev.camwall.config.camera;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.picture.EffectReader;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.url.UrlParser;
import dev.camwall.config.yaml.Expanded;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.List;
import java.util.Optional;

/** Reads the {@code cameras} list, in which an entry with {@code channels} stands for several cameras. */
public final class CameraReader {
    private static final String CHANNEL = "{n}";
    private static final List<String> NO_CHANNELS = List.of("");

    private final CameraSettings defaults;
    private final EffectReader effects;
    private final Mistakes mistakes;
    private final Roster roster = new Roster();

    /** Reads the {@code defaults} of the file's top level. */
    public CameraReader(Section top, EffectReader effects, Mistakes mistakes) {
        this.defaults =
                top.read("defaults", value -> readDefaults(value, effects)).orElse(CameraSettings.NONE);
        this.effects = effects;
        this.mistakes = mistakes;
    }

    private static CameraSettings readDefaults(Value value, EffectReader effects) {
        Section section = value.section("username: NAME");
        CameraSettings defaults = CameraSettings.read(section, effects);
        section.refuseOtherKeys();
        return defaults;
    }

    public List<CameraConfig> read(Value list) {
        List<Value> entries = list.items();
        // A bare key is what a half-written file ends with. Only [] says that there are none.
        if (entries.isEmpty() && !list.isList()) {
            throw list.mistake("the list is empty; add a camera, such as '- url: rtsp://HOST/PATH'");
        }
        for (Value entry : entries) {
            roster.reserve(1, entry.line());
            mistakes.attempt(() -> entry.section("url: rtsp://HOST/PATH"))
                    .ifPresent(keys -> readEntry(keys, entry.line()));
        }
        return roster.cameras();
    }

    private void readEntry(Section keys, int line) {
        Optional<Value> name = keys.get("name");
        Optional<Value> url = keys.get("url");
        Optional<Value> subUrl = keys.get("sub_url");
        Optional<OnvifKey> onvif = keys.read("onvif", OnvifKey::read);
        Optional<List<String>> channels =
                keys.get("channels").isPresent() ? keys.read("channels", Channels::read) : Optional.of(NO_CHANNELS);
        CameraSettings settings = CameraSettings.read(keys, effects);
        boolean misspelt = keys.refuseOtherKeys();
        if (url.isEmpty() && !misspelt) {
            mistakes.add(new Mistake(line, "this camera needs a 'url'"));
        }
        boolean findsSub = url.filter(this::isOnvif).isPresent();
        if (subUrl.isEmpty() && !findsSub && !misspelt && settings.stream().equals(Optional.of(StreamChoice.SUB))) {
            mistakes.add(keys.get("stream").orElseThrow().mistake("is 'sub', so the camera needs a 'sub_url'"));
        }
        if (url.isEmpty() || channels.isEmpty()) {
            return;
        }
        roster.reserve(channels.get().size() - 1, line);
        for (String channel : channels.get()) {
            String suffix = channels.get().size() > 1 ? " " + channel : "";
            Optional<UnnamedCamera> camera =
                    mistakes.attempt(() -> camera(url.get(), subUrl, onvif, channel, settings));
            if (name.isEmpty()) {
                camera.ifPresent(unnamed -> roster.addUnnamed(channel, unnamed));
            } else {
                mistakes.attempt(() -> roster.claim(readName(name.get(), channel, suffix), name.get()))
                        .flatMap(claimed -> camera.map(unnamed -> unnamed.named(claimed)))
                        .ifPresent(roster::addNamed);
            }
        }
    }

    private boolean isOnvif(Value url) {
        return mistakes.attempt(url::word)
                .filter(text -> text.startsWith("onvif"))
                .isPresent();
    }

    private UnnamedCamera camera(
            Value url, Optional<Value> subUrl, Optional<OnvifKey> onvif, String channel, CameraSettings settings) {
        UnnamedCamera camera = url.blame(() -> settings.camera(readUrl(url, channel), defaults));
        return url.blame(() -> complete(camera, subUrl, onvif, channel, settings, defaults));
    }

    /** Adds the other URLs. Throws IllegalArgumentException with a message for the user about a key that none can use. */
    static UnnamedCamera complete(
            UnnamedCamera camera,
            Optional<Value> subUrl,
            Optional<OnvifKey> onvif,
            String channel,
            CameraSettings settings,
            CameraSettings defaults) {
        UnnamedCamera streams = subUrl.map(sub -> sub.blame(() -> camera.withSub(readUrl(sub, channel))))
                .orElse(camera);
        UnnamedCamera whole = onvif.map(key -> key.url()
                        .blame(() -> settings.withOnvif(streams, readUrl(key.url(), channel), key.login(), defaults)))
                .orElse(streams);
        if (whole.onvif() == null) {
            settings.onvif().refuseUnused();
        }
        settings.link().refuseUnused(whole.schemes());
        return settings.withArchive(whole, channel, defaults);
    }

    private static PastedUrl readUrl(Value value, String channel) {
        if (!channel.isEmpty() && !value.expanded().contains(CHANNEL)) {
            refuseCutPassword(value);
            throw value.mistake("needs " + CHANNEL + " where the channel number goes, since the camera has 'channels'");
        }
        return readAnyUrl(value, channel);
    }

    /** It may be the same for all channels. */
    static PastedUrl readAnyUrl(Value value, String channel) {
        refuseCutPassword(value);
        return UrlParser.parse(fill(value, value.expanded(), channel), value::pathOf);
    }

    private static void refuseCutPassword(Value value) {
        // In rtsp://admin:12 #34@host/live, YAML leaves rtsp://admin:12, which is a valid URL.
        value.refuseComment(value.text().matches(".*://.*/.*") ? "#\\S*@.*" : "#.*@.*");
    }

    private static String readName(Value value, String channel, String suffix) {
        Expanded name = value.expanded();
        value.refuseComment("#(\\d|\\{n}).*");
        String text = Names.tidy(fill(value, name, channel).text());
        return name.contains(CHANNEL) || text.isEmpty() ? text : text + suffix;
    }

    static Expanded fill(Value value, Expanded text, String channel) {
        if (channel.isEmpty() && text.contains(CHANNEL)) {
            throw value.mistake("holds " + CHANNEL + ", so the camera needs 'channels', such as 1-16");
        }
        return text.replace(CHANNEL, channel);
    }
}
