package dev.camwall.config.importing.site;

import dev.camwall.config.draft.UniqueNames;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a word such as {@code hd}, {@code sub} or {@code 720p} in a stream's name says of its size.
 *
 * @param stem the name without that word
 * @param word in lower case, without separators; empty if the name has none
 * @param rank higher for a larger picture, on the scale of a picture's height
 */
public record Quality(String stem, String word, int rank) {
    /** Between {@code yard_1080p} and {@code yard_720p}, either of which may stand beside {@code yard}. */
    private static final int UNMARKED = 900;

    private static final int LARGEST_SUB = 576;

    private enum Size {
        MAIN(5000, "main|high(?:est)?|hi|hq|primary|major|full|best|large|clear|rec(?:ord(?:ing)?)?|haupt|principal"),
        UHD(2160, "uhd|4k"),
        QHD(1440, "qhd|2k"),
        FHD(1080, "fhd|full[ _-]?hd"),
        HD(1000, "hd"),
        MEDIUM(600, "medium|med|mid|ext|balanced"),
        SD(480, "sd|vga|d1"),
        SUB(400, "sub1?|low(?:est)?|lo|lq|second(?:ary)?|minor|small|fluent|detect(?:ion)?|extra|neben|secundario"),
        THIRD(200, "sub2|third|mobile|cif");

        final int rank;
        final String words;

        Size(int rank, String words) {
            this.rank = rank;
            this.words = words;
        }
    }

    private static final String WORD = "(?i:(?<word>(?:(?<size>"
            + String.join(
                    "|", Arrays.stream(Size.values()).map(size -> size.words).toList())
            + ")|(?<height>\\d{3,4})p|\\d{3,4}x(?<high>\\d{3,4})|stream[ _-]?(?<number>\\d))"
            + "(?:[ _-]?(?:stream|res(?:olution)?|quality|def))?))";

    /** After a separator, as in doorHD or cam1main, or where no ordinary word ends so. */
    private static final String START =
            "(?:[ ./_:(\\[\u2013-]++|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\d)(?=\\p{L})|(?=sub|[hs]d|[hl]q))";

    private static final Pattern SUFFIX = Pattern.compile(START + WORD + "[)\\]]?$");
    private static final Pattern ANYWHERE = Pattern.compile("(?:^|" + START + ")" + WORD + "(?![\\p{Ll}\\d])");
    private static final Pattern ONLY_OF_STREAMS = Pattern.compile("sub.*|sd|lq|low?(res|stream|quality).*");

    /** From the end of a stream's name. */
    public static Quality ofName(String name) {
        return find(SUFFIX, name).filter(found -> !found.stem.isEmpty()).orElse(unmarked(name));
    }

    /** From any word of a label or a column's header. */
    public static Quality ofLabel(String label) {
        return find(ANYWHERE, label).orElse(unmarked(label));
    }

    static Quality unmarked(String name) {
        return new Quality(UniqueNames.valid(name), "", UNMARKED);
    }

    private static Optional<Quality> find(Pattern pattern, String text) {
        String name = UniqueNames.valid(text);
        Matcher found = pattern.matcher(name);
        return found.find()
                ? Optional.of(new Quality(
                        name.substring(0, found.start()) + name.substring(found.end()),
                        found.group("word").toLowerCase(Locale.ROOT).replaceAll("[ _-]", ""),
                        rankOf(found)))
                : Optional.empty();
    }

    private static int rankOf(Matcher found) {
        String word = found.group("size");
        if (word != null) {
            return Stream.of(Size.values())
                    .filter(size -> word.matches("(?i)" + size.words))
                    .findFirst()
                    .orElseThrow()
                    .rank;
        }
        if (found.group("number") != null) {
            // Makers count from 0 or from 1, and the first is the largest.
            return UNMARKED + 5 - 10 * Integer.parseInt(found.group("number"));
        }
        return Integer.parseInt(found.group(found.group("height") != null ? "height" : "high"));
    }

    /** Of streams that are all smaller than the main one, the best for small tiles comes first. */
    public static Comparator<Quality> bestSubFirst() {
        return Comparator.comparing((Quality quality) -> !quality.isSub()).thenComparing(quality -> -quality.rank);
    }

    public boolean isSub() {
        return rank <= LARGEST_SUB;
    }

    /** "Stairs low" may be a camera of its own, but "Stairs sub" is not. */
    boolean isSurelySub() {
        return ONLY_OF_STREAMS.matcher(word).matches();
    }

    /** The same for all streams of one camera. */
    public String key() {
        return stem.toLowerCase(Locale.ROOT).replaceAll("[ _-]+", " ");
    }
}
