package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent.Kind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the kind of an event by the words in its names, since each maker has topics of its own. */
final class EventWords {
    private static final int MAX_TOPIC_CHARS = 200;
    private static final Pattern PREFIX = Pattern.compile("(?<=^|/)[^/:]*+:");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Z}]+");
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})"
            + "|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");

    private static final Map<Kind, Pattern> KINDS = Map.of(
            Kind.MOTION,
            anyOf("motion(detect\\w*|alarm)?|movement|vmd|md|pir|object analytics|mov(e|ing) detect\\w*"),
            Kind.TAMPER,
            anyOf("(video)?tamper\\w*|scene change\\w*|too (blurry|dark|bright)|blur(ry|red)?|(de|un) focus\\w*"
                    + "|out of focus|(video )?blind|shelter(alarm)?|occlu(sion|ded)|sabotage|obstruct(ed|ion)"
                    + "|(video|lens|camera) (mask|cover|block|shade)\\w*|^(mask|cover|hide) alarm|casing"),
            Kind.INPUT,
            anyOf("(?<!video\\s)(digital)?inputs?|digital in|alarm in(put)?s?|alarm local|(local|external|io) alarm"
                    + "|dry contact|^(io |supervised |virtual )?port$|^di$"),
            Kind.SIGNAL_LOSS,
            anyOf("(signal|video|video (input|source)) (loss|lost|missing|absent)(alarm)?|^no (signal|video)"
                    + "|los[st] (of )?(signal|video)|(camera|channel|ipc|video) (off line|disconnect\\w*)"),
            Kind.PERSON,
            anyOf("(persons?|people|humans?|humanoid|pedestrians?|faces?|body)(detect\\w*)?"),
            Kind.VEHICLE,
            anyOf("(vehicles?|vehical|cars?|trucks?|bus|motor cycle|bicycle|bike)(detect\\w*)?|licen[cs]e plate"
                    + "|lpr|anpr"),
            Kind.LINE,
            anyOf("(?<!\\bon\\s|\\boff\\s)line(cross\\w*|detect\\w*)?|cross(ing|ed)? line\\w*|trip wire\\w*|fence"),
            Kind.INTRUSION,
            anyOf("intru(sion|de)\\w*|field detect\\w*|objects? inside|is inside|loiter\\w*|perimeter|trespass\\w*"
                    + "|(enter\\w*|cross|in) (field|region|area|zone)|(field|region|area|zone) (ent[er]|inva)\\w*"),
            Kind.DOORBELL,
            anyOf("(door )?bell|visitor|ring(ing)?|(call|door) button|button press\\w*"));

    /** What is no event, whatever other words it has: {@code PeopleCounting}, {@code AudioInput}. */
    private static final Pattern OTHER_MATTER = anyOf("config\\w*|settings?|count(s|ers?|ing)?|occupancy|statistics?"
            + "|heat map|schedule|audio|sound|relay|outputs?|storage|disk|wi fi|wireless|power|temperature");

    private static final Pattern END =
            anyOf("(end(ed)?|stop(ped)?|off|clear(ed)?|restored?|recover(ed|y)?|resumed?|released?|inactive|normal)$");

    private EventWords() {}

    /** Matches whole words of {@link #of}. A blank in it is optional, as some makers write names in one case. */
    static Pattern anyOf(String words) {
        return Pattern.compile("\\b(?:" + words.replace(" ", " ?") + ")\\b");
    }

    /** {@code TPSmartEvent_2} gives {@code tp smart event 2}. */
    static String of(String name) {
        return WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** One short line, without the prefix that each step may have or the wildcard that some devices end it with. */
    static String plainTopic(String topic) {
        String line = printable(topic, MAX_TOPIC_CHARS);
        return PREFIX.matcher(line).replaceAll("").replaceFirst("[/.*]+$", "");
    }

    static String printable(String text, int maxChars) {
        return UNPRINTABLE
                .matcher(text.substring(0, Math.min(text.length(), maxChars)))
                .replaceAll(" ")
                .strip();
    }

    /** Motion gives way to any other kind, as in {@code SmartMotionHuman}. */
    static Set<Kind> kindsOf(String words) {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        if (!OTHER_MATTER.matcher(words).find()) {
            KINDS.forEach((kind, pattern) -> {
                if (pattern.matcher(words).find()) {
                    kinds.add(kind);
                }
            });
        }
        if (kinds.size() > 1) {
            kinds.remove(Kind.MOTION);
        }
        return kinds;
    }

    /**
     * What a topic's own words say.
     *
     * @param otherMatter its items name no kind either
     * @param end it is the topic of an end, such as {@code MotionStop}
     * @param general it is one for all alarms, whose values say which is meant
     */
    record Meaning(Set<Kind> kinds, boolean otherMatter, boolean end, boolean general) {}

    /** The first step with a kind decides, as a later one may be the name that a user gave a rule (Bosch). */
    static Meaning meaningOf(String plainTopic) {
        List<String> steps =
                Arrays.stream(plainTopic.split("/", -1)).map(EventWords::of).toList();
        String last = steps.get(steps.size() - 1);
        Set<Kind> kinds = Set.of();
        boolean otherMatter = OTHER_MATTER.matcher(last).matches();
        for (String step : steps) {
            // Tapo files all its detectors under this one.
            if (step.equals("cell motion detector") && !step.equals(last)) {
                continue;
            }
            otherMatter |= kinds.isEmpty() && OTHER_MATTER.matcher(step).find();
            Set<Kind> named = kindsOf(step);
            if (!otherMatter && !named.isEmpty() && (kinds.isEmpty() || kinds.contains(Kind.MOTION))) {
                kinds = named;
            }
        }
        return new Meaning(
                kinds, otherMatter, END.matcher(last).find(), kinds.isEmpty() && last.matches(".*\\b(alarm|event)s?"));
    }
}
