package dev.camwall.protocol.http;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a reply holds. Its first bytes decide, since a camera's Content-Type may be missing or wrong. */
enum ContentKind {
    UNDECIDED,
    MULTIPART,
    /** One picture, or many end to end. */
    JPEG,
    PNG,
    /** A playlist or a container, for a demuxer. */
    OTHER_MEDIA,
    PAGE,
    EMPTY;

    static final int DECIDING_BYTES = 1024;

    private static final String JPEG_START = "\377\330\377";
    private static final String PNG_START = "\211PNG";
    private static final String GZIP_START = "\37\213";
    private static final Pattern LEADING_BLANKS = Pattern.compile("^(?:\357\273\277)?\\s*");
    private static final Pattern BINARY = Pattern.compile("^\\x89|[\\x00-\\x08\\x0E-\\x1F\\xFF]");
    private static final Pattern PART_START = Pattern.compile("(?i)--|content-(?:type|length) *:");

    /** The start has one char for each byte. It is decided once the body has ended, or with {@link #DECIDING_BYTES}. */
    static ContentKind of(String start, String contentType, boolean ended) {
        String declared = contentType.toLowerCase(Locale.ROOT);
        String text = LEADING_BLANKS.matcher(start).replaceFirst("");
        boolean isAll = ended || start.length() >= DECIDING_BYTES;
        boolean hasParts =
                declared.startsWith("multipart/") || PART_START.matcher(text).lookingAt();
        if (text.startsWith("#EXTM3U")) {
            return OTHER_MEDIA;
        } else if (text.startsWith("<") || (start.startsWith(GZIP_START) && declared.startsWith("text/html"))) {
            return PAGE;
        }
        Matcher binary = BINARY.matcher(text);
        if (!binary.find()) {
            if (!isAll) {
                return UNDECIDED;
            }
            return text.isEmpty() ? EMPTY : hasParts && !ended ? MULTIPART : PAGE;
        } else if (text.startsWith(JPEG_START, binary.start())) {
            return binary.start() == 0 ? JPEG : MULTIPART;
        } else if (start.startsWith(PNG_START)) {
            return PNG;
        } else if (!isAll && text.length() < binary.start() + PNG_START.length()) {
            return UNDECIDED;
        }
        return hasParts ? MULTIPART : OTHER_MEDIA;
    }
}
