package dev.camwall.config.edit.splice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.yaml.Mistake;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class YamlTextTest {
    private static final String LIST = """
            cameras:  # all
              # the gate
              - name: A   # first
                url: rtsp://a/1

              # Upstairs

              - name: B
                url: "rtsp://b/1"
            # end
            """;
    private static final String SHARED = """
            cameras:
              - &cam
                name: A
                user: guard  # of all
              - <<: *cam
                name: B
              - {<<: *cam, name: C}
            """;

    @Test
    void set_value_keepsTheCommentBesideIt() {
        assertThat(edit(LIST, set("Gate", "cameras", 0, "name"))).isEqualTo(LIST.replace("name: A", "name: Gate"));
    }

    @Test
    void set_textThatLooksLikeAVariable_isEscaped() {
        assertThat(edit("a: ${HOME}\n", set("${HOME}", "b"))).isEqualTo("a: ${HOME}\nb: '$${HOME}'\n");
    }

    @Test
    void set_newKey_hasTheFilesLineBreaksAndEnding() {
        assertThat(edit("\uFEFFa:\r\n    b: 📷", set(1, "c", "d")))
                .isEqualTo("\uFEFFa:\r\n    b: 📷\r\nc:\r\n    d: 1");
    }

    @Test
    void set_inFileOfComments_keepsThem() {
        assertThat(edit("# mine", set(1, "a"))).isEqualTo("# mine\na: 1\n");
    }

    @Test
    void remove_item_takesItsOwnCommentsAndLeavesHeadings() {
        assertThat(edit(LIST, remove("cameras", 0)))
                .isEqualTo(LIST.replace("  # the gate\n  - name: A   # first\n    url: rtsp://a/1\n", ""));
    }

    @Test
    void remove_keyAfterDash_pullsUpTheNext() {
        assertThat(edit(LIST, remove("cameras", 1, "name"))).isEqualTo(LIST.replace("name: B\n    ", ""));
    }

    @Test
    void remove_everyItem_leavesBracketsAndHeadings() {
        assertThat(edit(LIST, remove("cameras", 0), remove("cameras", 0)))
                .isEqualTo("cameras: []  # all\n\n  # Upstairs\n\n# end\n");
    }

    @Test
    void insert_followsTheStyleOfTheList() {
        Splice insert = new Splice.Insert(List.of("a"), 1, Map.of("n", 2));
        assertThat(edit("a:\n- n: 1\n", insert)).isEqualTo("a:\n- n: 1\n- 'n': 2\n");
        assertThat(edit("a:\n  - {n: 1}\n", insert)).isEqualTo("a:\n  - {n: 1}\n  - {'n': 2}\n");
        assertThat(edit("a: [ x ]\n", insert)).isEqualTo("a: [ x, {'n': 2} ]\n");
        assertThat(edit("a: [\n  x # c\n]\n", insert)).isEqualTo("a: [\n  x, # c\n  {'n': 2}\n]\n");
    }

    @Test
    void reorder_movesCommentsWithTheirItems() {
        assertThat(edit("a:\n  # one\n  - x # 1\n\n  - z\n", new Splice.Reorder(List.of("a"), List.of(1, 0))))
                .isEqualTo("a:\n  - z\n\n  # one\n  - x # 1\n");
    }

    @Test
    void set_keyThatNoAliasTakes_leavesTheAnchor() {
        assertThat(edit(SHARED, set("Z", "cameras", 0, "name"))).isEqualTo(SHARED.replace("name: A", "name: Z"));
    }

    @Test
    void set_sharedKey_changesNoOtherCamera() {
        assertThat(edit(SHARED, set("chief", "cameras", 0, "user")))
                .isEqualTo(SHARED.replace("user: guard", "user: chief").replace("&cam", "<<: &cam {user: guard}"));
    }

    @Test
    void set_sharedKeyEverywhere_changesOnlyTheAnchor() {
        assertThat(edit(
                        SHARED,
                        set("chief", "cameras", 0, "user"),
                        set("chief", "cameras", 1, "user"),
                        set("chief", "cameras", 2, "user")))
                .isEqualTo(SHARED.replace("guard", "chief"));
    }

    @Test
    void set_mergedKey_overridesIt() {
        assertThat(edit(SHARED, set("chief", "cameras", 2, "user")))
                .isEqualTo(SHARED.replace("name: C", "name: C, user: chief"));
    }

    @Test
    void remove_itemWithAnchor_handsItToTheFirstAlias() {
        assertThat(edit(SHARED, remove("cameras", 0)))
                .isEqualTo("cameras:\n  - <<: &cam {user: guard}\n    name: B\n  - {<<: *cam, name: C}\n");
    }

    @Test
    void remove_lastAliasOfASingleValue_removesItsAnchor() {
        assertThat(edit("a: &p x\nb: *p\n", remove("b"))).isEqualTo("a: x\n");
    }

    @Test
    void apply_changeThatWouldAlterAnotherValue_isRefused() {
        // The blank line belongs to the text, and the new key would come before it.
        assertThatThrownBy(() -> edit("a: |+\n  x\n\n", set(1, "b")))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("make it in an editor");
    }

    private static String edit(String text, Splice... splices) {
        return YamlText.parse(text).apply(List.of(splices)).text();
    }

    private static Splice set(Object value, Object... path) {
        return new Splice.Set(List.of(path), value);
    }

    private static Splice remove(Object... path) {
        return new Splice.Remove(List.of(path));
    }
}
