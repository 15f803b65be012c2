package dev.camwall.protocol.events;

import static dev.camwall.protocol.events.EventWords.anyOf;

import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.events.TopicSet.Description;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a message's data say of one kind of event.
 *
 * @param item the name of the item that says so; empty for a pulse
 */
record EventState(Kind kind, boolean on, String item) {
    /** A contact that is closed is on. */
    private static final Pattern ON = anyOf("true|0*1|on|yes|high|closed?|activ(e|ated)|alarm(ed|ing)?|trigger(ed)?"
            + "|tripped|start(ed)?|begin|detected|pressed|present|inside|enter(ed)?|lost|loss|off line|disconnected");

    private static final Pattern OFF = anyOf("false|0+|off|no|none|low|open(ed)?|(in|de) activ(e|ated)|idle|normal|ok"
            + "|stop(ped)?|end(ed)?|clear(ed)?|reset|released|absent|outside|exit(ed)?|restored|recovered|on line"
            + "|connected|not?\\s.*");

    private static final Pattern STATE_NAME = anyOf("(logical)?stat(e|us)$");
    private static final Pattern LIKELY_NAME = anyOf("^is|(active|alarm|trigger(ed)?|detected|value)$");
    private static final Pattern SETTING_NAME = anyOf("enabled?|armed|supervised|valid|not|no");

    /** Its 0 or 1 is a number, and no state. */
    private static final Pattern NUMBER_NAME = anyOf("(object|rule|channel|region)?id|(count|number|num|no|index|idx"
            + "|channel|chn|port|token|window|zone|region|area|rule|objects?|type|code|direction|confidence|score"
            + "|likelihood|sensitivity|threshold|time|duration|source|sequence)( \\d+)?$");

    private static final Pattern CLASS_NAME = anyOf("class(es|ification)?( types?)?$|(object|target) types?|^objects$");
    private static final Set<Kind> CLASSES = Set.of(Kind.PERSON, Kind.VEHICLE);

    private record Flag(Item item, boolean on, int likelihood) {}

    /** Empty if the message is of no known kind, or has a state whose value cannot be read. */
    static List<EventState> read(String topic, List<Item> data, Description description) {
        EventWords.Meaning meaning = EventWords.meaningOf(topic);
        if (meaning.otherMatter()) {
            return List.of();
        }
        List<Flag> flags = data.stream()
                .flatMap(item -> flagOf(item, description, meaning.kinds()).stream())
                .toList();
        if (flags.isEmpty() && data.stream().anyMatch(item -> isState(item, description))) {
            return List.of();
        }
        // Of equally likely items, one that is off ends the event.
        Optional<Flag> state = flags.stream()
                .max(Comparator.comparing((Flag flag) -> isAbout(flag.item, meaning.kinds()))
                        .thenComparingInt(Flag::likelihood)
                        .thenComparing(flag -> !flag.on));
        boolean on = state.map(Flag::on).orElse(!meaning.end());
        String stateName = state.map(flag -> flag.item.name()).orElse("");

        Map<Kind, EventState> states = new EnumMap<>(Kind.class);
        meaning.kinds().forEach(kind -> states.put(kind, new EventState(kind, on, stateName)));
        for (Item item : data) {
            Set<Kind> named = EventWords.kindsOf(EventWords.of(item.value()));
            if (listsClasses(item)) {
                for (Kind kind : CLASSES) {
                    states.putIfAbsent(kind, new EventState(kind, on && named.contains(kind), item.name()));
                }
            } else if (meaning.general()) {
                // Mobotix rings with a value of VideoSource/Alarm.
                named.forEach(kind -> states.putIfAbsent(kind, new EventState(kind, on, stateName)));
            }
        }
        // Tapo tells of several kinds under one topic, each by an item such as IsVehicle.
        for (Flag flag : flags) {
            for (Kind kind : flag.likelihood > 0 ? EventWords.kindsOf(flag.item.words()) : Set.<Kind>of()) {
                if (kind != Kind.INPUT) {
                    states.putIfAbsent(kind, new EventState(kind, flag.on, flag.item.name()));
                }
            }
        }
        return List.copyOf(states.values());
    }

    /** Whether its value says what was seen, as {@code ClassTypes} does in Profile M. */
    static boolean listsClasses(Item item) {
        return CLASS_NAME.matcher(item.words()).find();
    }

    private static boolean isState(Item item, Description description) {
        return description.isBoolean(item) || STATE_NAME.matcher(item.words()).find();
    }

    private static boolean isDetail(Item item) {
        return listsClasses(item) || NUMBER_NAME.matcher(item.words()).find();
    }

    /** False for an item that is the state of another kind than the topic's. */
    private static boolean isAbout(Item item, Set<Kind> kinds) {
        Set<Kind> named = EventWords.kindsOf(item.words());
        return named.isEmpty() || named.stream().anyMatch(kinds::contains);
    }

    /** The device's description counts most, then the item's name, then a value in words. */
    private static Optional<Flag> flagOf(Item item, Description description, Set<Kind> kinds) {
        String value = EventWords.of(item.value());
        boolean digits = item.value().matches("-?\\d*");
        boolean state = isState(item, description);
        boolean named = state
                || LIKELY_NAME.matcher(item.words()).find()
                || (!digits && !EventWords.kindsOf(item.words()).isEmpty());
        boolean detail = isDetail(item) || (!named && description.isDetail(item));
        if (!state && detail && !value.matches("true|false")) {
            return Optional.empty();
        }
        boolean off = OFF.matcher(value).matches()
                || (state && (value.isEmpty() || item.value().matches("-\\d+")));
        // State="Motion" is on, and so is a State of 2.
        boolean on = ON.matcher(value).matches()
                || (state && (digits || EventWords.kindsOf(value).stream().anyMatch(kinds::contains)));
        int likelihood = (description.isBoolean(item) ? 4 : 0)
                + (named ? 2 : 0)
                + (digits ? 0 : 1)
                - (SETTING_NAME.matcher(item.words()).find() ? 8 : 0);
        return on || off ? Optional.of(new Flag(item, !off, likelihood)) : Optional.empty();
    }
}
