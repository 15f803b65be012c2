package dev.camwall.client.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final List<String> MODULES =
            List.of("media", "config", "protocol", "decoder", "renderer", "simulator", "client", "embed");
    private static final List<String> CLIENT_FROM_THE_TOP =
            List.of("cli", "app", "api", "wall", "ui", "view", "command", "alarm", "replay", "journal", "camera");
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.camwall");

    @Test
    void classes_all_belongToTheKnownModules() {
        assertThat(MAIN.stream()
                        .map(type -> type.getPackageName().split("\\.")[2])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(MODULES);
    }

    @ParameterizedTest
    @CsvSource({
        "media, media",
        "config, config media",
        "simulator, simulator",
        "protocol, protocol media",
        "decoder, decoder media",
        "renderer, renderer media"
    })
    void module_belowTheClient_knowsOnlyThese(String module, String known) {
        noClasses()
                .that()
                .resideInAPackage(packagesOf(module))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packagesOutside(known))
                .check(MAIN);
    }

    @Test
    void clientPackages_atTheTopLevel_areTheElevenAndUseOnlyThoseBelow() {
        assertThat(MAIN.stream()
                        .map(type -> type.getPackageName().split("\\."))
                        .filter(parts -> parts[2].equals("client"))
                        .map(parts -> parts[3])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(CLIENT_FROM_THE_TOP);
        for (int level = 1; level < CLIENT_FROM_THE_TOP.size(); level++) {
            noClasses()
                    .that()
                    .resideInAPackage(packagesOf("client." + CLIENT_FROM_THE_TOP.get(level)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(CLIENT_FROM_THE_TOP.subList(0, level).stream()
                            .map(above -> packagesOf("client." + above))
                            .toArray(String[]::new))
                    .check(MAIN);
        }
    }

    @Test
    void classes_ofOneModule_shareNoName() {
        assertThat(MAIN.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .map(type -> type.getPackageName().split("\\.")[2].replace("embed", "client") + " "
                                + type.getSimpleName()))
                .doesNotHaveDuplicates();
    }

    @Test
    void packages_all_haveNoCycles() {
        slices().matching("dev.camwall.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void classes_all_useNoAwtSwingOrSpring() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "javax.imageio..", "org.springframework..")
                .check(MAIN);
    }

    @ParameterizedTest
    @CsvSource({"io.netty.., protocol simulator client", "org.bytedeco.., decoder simulator"})
    void library_heavy_staysInItsModules(String library, String modules) {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOutside(modules))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(MAIN);
    }

    @Test
    void lwjgl_outsideTheRenderer_isUsedOnlyForSystemdSoundAndLibyuv() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOutside("renderer"))
                .and()
                .haveNameNotMatching(
                        "dev\\.camwall\\.(client\\..*\\.(Systemd|Speaker|AlsaMessages)|decoder\\.frame\\.Libyuv)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(MAIN);
    }

    private static String[] packagesOutside(String modules) {
        List<String> inside = List.of(modules.split(" "));
        return MODULES.stream()
                .filter(module -> !inside.contains(module))
                .map(ArchitectureTest::packagesOf)
                .toArray(String[]::new);
    }

    private static String packagesOf(String module) {
        return "dev.camwall." + module + "..";
    }
}
