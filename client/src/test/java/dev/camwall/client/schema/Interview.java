package dev.camwall.client.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.camwall.client.compat.FrozenWalls;
import dev.camwall.config.load.ConfigException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Learns what the loader accepts from the loader. It puts nonsense in each place of the frozen files, and reads the
 * refusal, which lists the keys that the reader asked for, the constants of its enum, or its range.
 */
final class Interview {
    /** Both ends are allowed. */
    record Range(double least, double most) {}

    private static final String NONSENSE = "qqqqqqqqqqqqqqqq";

    private static final Pattern KEYS = Pattern.compile("(?:the keys here are|no such effect; .* one of) ([\\w, ]+)");
    private static final Pattern WORDS = Pattern.compile("one of ([\\w+, -]+)");
    private static final Pattern RANGE = Pattern.compile("expected a number from ([-.\\d]+) to ([-.\\d]+)");

    final List<Spot> spots = new ArrayList<>();
    final Set<String> names = new TreeSet<>();
    final Map<String, Set<Range>> ranges = new TreeMap<>();

    private final FrozenWalls walls;

    Interview(FrozenWalls walls) throws IOException, ConfigException {
        this.walls = walls;
        for (String yaml : FrozenWalls.texts()) {
            // A refusal of the file itself would be taken for the answer to every question.
            walls.load(yaml);
            new Spot(WallSchema.parse(yaml), JsonPointer.empty(), "").all().forEach(spots::add);
        }
        Set<String> asked = new HashSet<>();
        for (Spot spot : spots) {
            // What a tile's view may be depends on the keys beside it.
            boolean again = spot.path().equals("layouts.tiles.view");
            if (asked.add(spot.path() + spot.isListEntry()) || again) {
                Spot small = spot.inSmallerFile();
                askForKeys(small);
                askForValues(small);
            }
            if (!spot.path().isEmpty()) {
                names.add(spot.path());
            }
        }
    }

    /** The settings, or else the refusal's text. */
    Object outcome(JsonNode wall) {
        try {
            return walls.load(wall.toString());
        } catch (ConfigException refused) {
            return String.valueOf(refused.getMessage());
        }
    }

    private void askForKeys(Spot spot) {
        if (outcome(spot.with(WallSchema.JSON.createObjectNode().put(NONSENSE, 1))) instanceof String refusal) {
            KEYS.matcher(refusal)
                    .results()
                    .flatMap(Interview::listed)
                    .forEach(key -> names.add(Vocabulary.key(spot.path(), key)));
        }
    }

    private void askForValues(Spot spot) {
        if (outcome(spot.with(TextNode.valueOf(NONSENSE))) instanceof String refusal) {
            WORDS.matcher(refusal)
                    .results()
                    .flatMap(Interview::listed)
                    .forEach(word -> names.add(Vocabulary.word(spot.path(), word)));
            RANGE.matcher(refusal)
                    .results()
                    .map(ends -> new Range(Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2))))
                    .forEach(range -> ranges.computeIfAbsent(spot.path(), first -> new HashSet<>())
                            .add(range));
        }
    }

    private static Stream<String> listed(MatchResult list) {
        return Stream.of(list.group(1).split(", "));
    }
}
