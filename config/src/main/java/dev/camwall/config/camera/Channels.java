package dev.camwall.config.camera;

import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A recorder's channel numbers: {@code 7}, {@code 1-4,7}, or a list of those. */
public final class Channels {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: *[-–] *(\\d{1,9}))?");
    private static final String EXPECTED = "expected numbers and ranges, such as 1-32 or 1-4,7";

    private Channels() {}

    /** The numbers in the order given, each as wide as the start of its range, so that 01-16 keeps its zeros. */
    public static List<String> read(Value value) {
        List<String> channels = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Value item : value.oneOrMore()) {
            for (String part : item.text().split(",", -1)) {
                Matcher range = RANGE.matcher(part.strip());
                if (!range.matches()) {
                    throw item.mistake(EXPECTED);
                }
                int first = Integer.parseInt(range.group(1));
                int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
                if (last < first) {
                    throw item.mistake("a range must run upwards, such as 1-32");
                }
                if (channels.size() + last - first >= WallConfig.MAX_CAMERAS) {
                    throw item.mistake("more than the limit of " + WallConfig.MAX_CAMERAS + " cameras");
                }
                for (int number = first; number <= last; number++) {
                    if (!seen.add(number)) {
                        throw item.mistake("channel " + number + " is listed twice");
                    }
                    String digits = Integer.toString(number);
                    channels.add("0".repeat(Math.max(0, range.group(1).length() - digits.length())) + digits);
                }
            }
        }
        if (channels.isEmpty()) {
            throw value.mistake(EXPECTED);
        }
        return channels;
    }
}
