package dev.camwall.client.e2e.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.Scheme;
import dev.camwall.media.stream.TransportMode;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A new kind of source, or a new fault, fails here until the {@link SourceTable} says how it is tested. */
class SourceTableTest {
    @Test
    void schemes_each_hasARowOrAReason() {
        assertEachDecided(
                Scheme.values(), SourceTable.ROWS.stream().map(row -> row.scheme), SourceTable.EXEMPT_SCHEMES);
    }

    @Test
    void transports_each_hasARowOrAReason() {
        assertEachDecided(
                TransportMode.values(),
                variantsOf(Scheme::isRtsp).map(TransportMode::valueOf),
                SourceTable.EXEMPT_TRANSPORTS);
    }

    @Test
    void httpContentKinds_each_hasARowOrAReason() throws ClassNotFoundException {
        // The enum is private to its package.
        Object[] kinds = Class.forName("dev.camwall.protocol.http.ContentKind").getEnumConstants();

        assertEachDecided(
                Stream.of(kinds).map(Object::toString).toArray(String[]::new),
                variantsOf(Scheme::isHttp),
                SourceTable.EXEMPT_CONTENT_KINDS);
    }

    @Test
    void faults_inEachRow_areTestedOrHaveAReason() {
        assertThat(SourceTable.ROWS).allSatisfy(row -> {
            assertThat(row.tested).as("faults of %s", row.name).isNotEmpty();
            assertEachDecided(Fault.values(), row.tested.stream(), row.notApplicable);
        });
    }

    private static Stream<String> variantsOf(Predicate<Scheme> family) {
        return SourceTable.ROWS.stream().filter(row -> family.test(row.scheme)).map(row -> row.variant);
    }

    private static <T> void assertEachDecided(T[] all, Stream<T> tested, Map<T, String> reasons) {
        List<T> decided =
                Stream.concat(tested.distinct(), reasons.keySet().stream()).toList();
        assertThat(decided)
                .as("tested in SourceTable, or left out with a reason")
                .containsExactlyInAnyOrder(all);
        assertThat(reasons.values()).noneMatch(String::isBlank);
    }
}
