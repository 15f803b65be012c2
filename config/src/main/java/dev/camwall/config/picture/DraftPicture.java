package dev.camwall.config.picture;

import dev.camwall.config.model.Framing;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Section;
import dev.camwall.media.presentation.Mask;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A camera's framing and masks as somebody is editing them, before they are saved. */
public record DraftPicture(FramingSettings framing, List<Mask> masks) {
    /**
     * From a camera's keys in YAML or JSON. It knows no variable, and none of these keys names a file.
     *
     * @throws IllegalArgumentException with what {@code check} would say
     */
    public static DraftPicture read(String keys) {
        Mistakes mistakes = new Mistakes();
        return mistakes.attempt(() ->
                        read(Document.ofText(keys, Map.of(), mistakes).root().section("rotate: 90")))
                .filter(draft -> mistakes.isEmpty())
                .orElseThrow(() -> new IllegalArgumentException(mistakes.report(line -> "the body")));
    }

    private static DraftPicture read(Section keys) {
        keys.get("fit").ifPresent(fit -> {
            throw fit.mistake("means nothing without a tile");
        });
        DraftPicture draft = new DraftPicture(
                FramingSettings.read(keys), keys.read("masks", MaskReader::read).orElse(List.of()));
        keys.refuseOtherKeys();
        return draft;
    }

    /** Of the saved framing only the aspect stays, as it says what shape the whole picture has. */
    public Framing framingOver(Framing saved) {
        return framing.over(new FramingSettings(
                Optional.of(saved.aspect()),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty()));
    }
}
