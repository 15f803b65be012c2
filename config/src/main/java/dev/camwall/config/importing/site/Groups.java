package dev.camwall.config.importing.site;

import dev.camwall.config.camera.GroupPath;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.model.Layout;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The groups of a list. A camera's first becomes its {@code group}, and each becomes a layout. */
public final class Groups {
    /** What people and spreadsheets put into a cell that has no value. */
    private static final Pattern NONE =
            Pattern.compile("(?i)#?n/a|null|nan|#(div/0!|ref!|value!|name\\?)|[-?\u2013\u2014]+");

    /** Leaves room for those of all cameras, and for large groups that need several. */
    private static final int MAX_LAYOUTS = Layout.MOST_IN_A_FILE - 8;

    private record Member(int line, String path, String camera) {}

    private final Site site;
    private final Map<String, String> spellings = new HashMap<>();
    private final List<Member> members = new ArrayList<>();

    public Groups(Site site) {
        this.site = site;
    }

    /** False for a blank, and for a word that stands for one. A URL is no place, and may hold a password. */
    public static boolean isPlace(String written) {
        String name = UniqueNames.valid(new Place(Mistake.NO_LINE, written).name());
        return !name.isEmpty() && !NONE.matcher(name).matches();
    }

    /** A path that the loader takes, or else empty. Case, width and blanks do not make another place: the first spelling stays. */
    public String path(int line, String written) {
        List<String> levels = isPlace(written) ? GroupPath.levels(written.replaceAll("\\\\| > ", "/")) : List.of();
        String path = "";
        for (String level : levels.subList(0, Math.min(levels.size(), GroupPath.MAX_LEVELS))) {
            String longer = (path.isEmpty() ? "" : path + GroupPath.SEPARATOR)
                    + UniqueNames.valid(level).replaceAll(" +", " ");
            String valid = String.join(GroupPath.SEPARATOR, GroupPath.levels(UniqueNames.valid(longer)));
            path = spellings.computeIfAbsent(
                    Normalizer.normalize(valid, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT), first -> valid);
        }
        if (levels.size() > GroupPath.MAX_LEVELS
                || String.join(GroupPath.SEPARATOR, levels).length() > Names.MAX_LENGTH) {
            site.notes()
                    .leftOut(
                            line,
                            "the end of a group",
                            "the limit is " + GroupPath.MAX_LEVELS + " levels and " + Names.MAX_LENGTH + " characters");
        }
        return path;
    }

    void add(int line, String path, String camera) {
        site.setGroup(camera, path);
        members.add(new Member(line, path, camera));
    }

    /** Where there are more groups than a wall has layouts, their upper levels get them. */
    void finish() {
        int depth = GroupPath.MAX_LEVELS;
        while (depth > 0 && downTo(depth).size() > MAX_LAYOUTS) {
            depth--;
        }
        if (depth < GroupPath.MAX_LEVELS) {
            site.notes()
                    .leftOut(
                            Mistake.NO_LINE,
                            "the layouts of the " + (depth == 0 ? "groups" : "innermost groups"),
                            "they would pass the limit of " + Layout.MOST_IN_A_FILE + " layouts");
        }
        if (depth > 0 && !members.isEmpty()) {
            site.views().addGroups(site.cameraNames(), downTo(depth));
        }
    }

    private Map<Place, List<String>> downTo(int depth) {
        Map<String, Place> places = new HashMap<>();
        Map<Place, List<String>> layouts = new LinkedHashMap<>();
        for (Member member : members) {
            List<String> levels = GroupPath.levels(member.path);
            String path = String.join(GroupPath.SEPARATOR, levels.subList(0, Math.min(depth, levels.size())));
            Place place = places.computeIfAbsent(path, first -> new Place(member.line, path));
            layouts.computeIfAbsent(place, first -> new ArrayList<>()).add(member.camera);
        }
        return layouts;
    }
}
