package dev.camwall.protocol.ptz;

import dev.camwall.media.control.PanTiltZoom.Preset;
import dev.camwall.protocol.soap.Xml;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the places that somebody has stored from a reply to GetPresets, which may also have empty slots and commands. */
final class PresetList {
    private static final int MAX_PRESETS = 300;

    /** More slots than this with nothing of their own were not stored by hand. There is a key for each of so many. */
    private static final int FEW = 10;

    /** Of a whole name in lower case, without its numbers and punctuation. "Menu board" and "Patrol 1" are places. */
    private static final Pattern COMMAND = Pattern.compile(String.join(
            "|",
            "((remote|system|camera|device|ptz|dome|lens) ?)?(reboot|restart|reset|self ?(test|check))( (camera|device|system|ptz|dome|lens))?",
            "(restore|reset|load)( to)?( factory| defaults?| settings)+|factory (reset|defaults?|settings)",
            "(call|start|stop|run|set|save|record|clear|delete|remove|enter|open|close|exit|enable|disable)( \\w+){0,3}"
                    + " (patrols?|patterns?|tours?|cruise|scan|scanning|limits?|menu|osd|presets|tracking|wiper|washer|alarm)",
            "(auto|random|frame|tilt|pan|panorama|linear) ?(scan|scanning|flip|pan|cruise|patrol|tracking)",
            "(day|night|day night|auto)( auto)? mode|one touch (patrol|park|cruise|watch)",
            "(wiper|washer|heater|defog|fan|light|ir|laser|aux) (on|off|start|stop)|wiper",
            "back to origin|osd|(osd|main) menu|flip",
            ".*(重启|恢复出厂|菜单|перезагрузка).*"));

    private static final Pattern UNSET = Pattern.compile("(preset )?(empty|unused|unset|not set|undefined|null|none)");
    private static final Pattern STOCK =
            Pattern.compile("(preset|pos|position|point|presetpoint|preset ?name|preset point|预置点)?");

    /** The position is empty if the camera gives none, or only zeros. */
    private record Slot(String token, String name, String words, String position) {
        static Slot of(Xml preset) {
            List<String> axes = preset.all("PTZPosition").stream()
                    .flatMap(position -> position.children().stream())
                    .flatMap(axis -> Stream.of(axis.attribute("x"), axis.attribute("y")))
                    .toList();
            String name = preset.text("Name");
            return new Slot(
                    preset.attribute("token"),
                    name,
                    name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}+", " ").strip(),
                    axes.stream().allMatch(axis -> axis.matches("[-+0.]*")) ? "" : axes.toString());
        }

        boolean hasStockName() {
            return STOCK.matcher(words).matches();
        }
    }

    private PresetList() {}

    static List<Preset> read(Xml reply) {
        List<Slot> listed = reply.all("Preset").stream().map(Slot::of).toList();
        List<Slot> slots = listed.stream()
                .filter(slot -> !slot.token.isEmpty()
                        && !COMMAND.matcher(slot.words).matches()
                        && !UNSET.matcher(slot.words).matches())
                .toList();
        Map<String, Long> uses = slots.stream().collect(Collectors.groupingBy(Slot::position, Collectors.counting()));
        Predicate<Slot> stored =
                slot -> !slot.hasStockName() || (!slot.position.isEmpty() && uses.getOrDefault(slot.position, 0L) <= 2);
        List<Slot> doubtful = slots.stream().filter(stored.negate()).toList();
        // A camera that tells nothing of any slot may still have places in them, so it keeps its first few.
        boolean tellsNothing = doubtful.size() == listed.size();
        List<Slot> named =
                doubtful.stream().filter(slot -> !slot.name.isEmpty()).toList();
        List<Slot> kept = tellsNothing && (named.size() == doubtful.size() || doubtful.size() <= FEW)
                ? doubtful.subList(0, Math.min(FEW, doubtful.size()))
                : named.size() <= FEW ? named : List.of();
        return slots.stream()
                .filter(stored.or(kept::contains))
                .limit(MAX_PRESETS)
                .map(slot -> new Preset(slot.token, slot.name.isEmpty() ? slot.token : slot.name))
                .toList();
    }
}
