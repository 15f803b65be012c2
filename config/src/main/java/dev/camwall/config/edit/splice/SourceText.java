package dev.camwall.config.edit.splice;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text as lines, blanks and comments. It ends in a line break, and positions count chars. */
final class SourceText {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");

    final String text;
    /** The file's first line break, which new lines get too. */
    final String newline;

    SourceText(String written) {
        Matcher first = LINE_BREAK.matcher(written);
        newline = first.find() ? first.group() : "\n";
        text = endsLine(written) ? written : written + newline;
    }

    static boolean endsLine(String text) {
        return text.isEmpty() || isBreak(text.charAt(text.length() - 1));
    }

    static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    String between(int from, int to) {
        return text.substring(from, to);
    }

    /** A line break stands for what is past the end. */
    char at(int position) {
        return position < text.length() ? text.charAt(position) : '\n';
    }

    int lineStart(int position) {
        int start = position;
        while (start > 0 && !isBreak(at(start - 1))) {
            start--;
        }
        return start;
    }

    int lineEnd(int position) {
        int end = position;
        while (!isBreak(at(end))) {
            end++;
        }
        return end;
    }

    int nextLine(int position) {
        int end = lineEnd(position);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    int previousLine(int lineStart) {
        return lineStart(lineStart - (text.startsWith("\r\n", lineStart - 2) ? 2 : 1));
    }

    int column(int position) {
        return position - lineStart(position);
    }

    boolean startsLine(int position) {
        int start = position;
        while (start > 0 && isBlank(at(start - 1))) {
            start--;
        }
        return start == 0 || isBreak(at(start - 1));
    }

    int skipBlanks(int position) {
        int next = position;
        while (isBlank(at(next))) {
            next++;
        }
        return next;
    }

    /** The next character that is no blank, line break or comment. */
    int nextToken(int position) {
        int next = skipBlanks(position);
        while (next < text.length() && (at(next) == '#' || isBreak(at(next)))) {
            next = skipBlanks(nextLine(next));
        }
        return next;
    }

    /** The column of the # on a line that holds only a comment, and else -1. */
    int commentColumn(int lineStart) {
        int first = skipBlanks(lineStart);
        return at(first) == '#' ? first - lineStart : -1;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
