package dev.camwall.embed;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What other programs compile against. A line of surface.txt that has been released must stay for ever. */
class SurfaceTest {
    private static final String PACKAGE = "dev.camwall.embed";
    private static final List<Class<?>> TYPES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(PACKAGE).stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(type -> isVisible(type.getModifiers()))
                    .toList();

    @Test
    void surface_asCompiled_isThePinnedOne() throws IOException {
        Stream<String> shortened =
                signatures().map(line -> line.replace(PACKAGE + ".", "").replace("java.lang.", ""));

        assertThat(shortened)
                .containsExactlyInAnyOrderElementsOf(
                        Files.readAllLines(Path.of("src/test/resources/dev/camwall/embed/surface.txt")));
    }

    @Test
    void signatures_all_nameOnlyTheJdkAndThePublicTypes() {
        Pattern typeName = Pattern.compile("\\b([a-z][a-z0-9]*\\.)+[A-Z][\\w$]*");

        assertThat(signatures()
                        .flatMap(line -> typeName.matcher(line).results())
                        .map(MatchResult::group)
                        .filter(name -> !name.startsWith("java.")))
                .hasSameElementsAs(TYPES.stream().map(Class::getName).toList());
    }

    @Test
    void manual_code_isTheExamples() throws IOException {
        String example = unindented(Files.readString(Path.of("../examples/embed/pom.xml"))
                + Files.readString(Path.of("../examples/embed/src/main/java/dev/camwall/example/EmbeddedWall.java")));

        assertThat(Pattern.compile("(?s)```(?:java|xml)\n(.*?)```")
                        .matcher(Files.readString(Path.of("../docs/embedding.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(example).contains(unindented(block.group(1))));
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n"));
    }

    private static Stream<String> signatures() {
        return TYPES.stream().flatMap(type -> Stream.concat(Stream.of(heading(type)), members(type)));
    }

    private static String heading(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(name -> " : " + name)
                .collect(Collectors.joining("", type.toGenericString(), ""));
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.<AccessibleObject[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member -> isVisible(((Member) member).getModifiers()))
                .map(member -> member instanceof Executable code
                        ? code.toGenericString()
                        : ((Field) member).toGenericString());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
