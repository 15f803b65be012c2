package dev.camwall.config.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** One run of the YAML library over a text, within camwall's limits. What it refuses is thrown as a {@link Mistake}. */
public final class Parsing {
    private final String source;
    private final LoadSettings settings;
    private final StreamReader reader;
    private final GuardedParser parser;

    Parsing(String source) {
        this.source = source;
        settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                // GuardedParser limits aliases by size instead of by number.
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                // With a smaller buffer the library copies a long token again at every refill.
                .setBufferSize(source.length() + 1)
                .setAllowNonScalarKeys(true)
                .build();
        reader = new StreamReader(settings, source);
        parser = new GuardedParser(new ParserImpl(settings, reader));
    }

    /** The parser's events, which unlike its nodes tell where each alias is written. */
    public static List<Event> events(String source) {
        Parsing parsing = new Parsing(source);
        return parsing.explained(parsing::remainingEvents);
    }

    Node root() {
        return explained(() -> {
            Composer composer = new Composer(settings, parser);
            if (!composer.hasNext()) {
                throw new Mistake(1, "the file is empty; it needs a 'cameras' list");
            }
            Node root = composer.next();
            remainingEvents();
            return root;
        });
    }

    GuardedParser parser() {
        return parser;
    }

    private List<Event> remainingEvents() {
        List<Event> events = new ArrayList<>();
        parser.forEachRemaining(events::add);
        return events;
    }

    private <T> T explained(Supplier<T> step) {
        try {
            return step.get();
        } catch (MarkedYamlEngineException error) {
            throw SyntaxErrors.explain(error, source);
        } catch (ReaderException error) {
            throw SyntaxErrors.explain(error, source);
        } catch (YamlEngineException | IllegalArgumentException error) {
            // The scanner lets NumberFormatException out for some escapes.
            throw new Mistake(reader.getLine() + 1, "not valid YAML; " + SyntaxErrors.QUOTE_IT);
        }
    }
}
