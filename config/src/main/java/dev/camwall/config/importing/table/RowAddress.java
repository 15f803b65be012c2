package dev.camwall.config.importing.table;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.importing.source.Urls;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a row's URLs together, from whichever columns it has. Its methods throw {@link Unusable}. */
record RowAddress(Table table, Row row) {
    private static final String CHANNEL = "{n}";
    private static final Pattern PADDED_IPV4 =
            Pattern.compile("^0*(\\d{1,3})\\.0*(\\d{1,3})\\.0*(\\d{1,3})\\.0*(\\d{1,3})(?=:|$)");
    /** A spreadsheet may have formatted it as 0554 or 554.00. */
    private static final Pattern NUMBER = Pattern.compile("0*(\\d{1,5})([.,]0+)?");

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([A-Z][A-Z0-9_]*)}");

    /** Whether the row has only a device, whose streams ONVIF must find. */
    boolean hasNoStream() {
        // Beside a column of URLs, a bare word under "Address" is a place, and must not be sent the password.
        boolean mayBeDevice =
                table.position(Column.URL) < 0 || cell(Column.HOST).matches("\\S*[.:]\\S+");
        return mayBeDevice
                && cell(Column.URL).isEmpty()
                && cell(Column.PATH).isEmpty()
                && cell(Column.HOST).matches("(?i)(https?://)?[^/?]+/?");
    }

    Source main() {
        if (hasNoStream()) {
            return source(device());
        }
        return source(url(Column.URL, Column.PATH)
                .or(() -> Optional.of(cell(Column.HOST)).filter(host -> !host.isEmpty()))
                .orElseThrow(() -> new Unusable("its row has no URL or address")));
    }

    Optional<String> subUrl() {
        return url(Column.SUB_URL, Column.SUB_PATH);
    }

    Source source(String url) {
        if (url.contains(CHANNEL) && !cell(Column.CHANNEL).isEmpty()) {
            // A URL may need the zero of 01.
            String channel = cell(Column.CHANNEL);
            return source(url.replace(
                    CHANNEL,
                    channel.matches("\\d+") ? channel : number(Column.CHANNEL).orElseThrow()));
        }
        Source source = Urls.pasted(url).over(cell(Column.TRANSPORT));
        Text user = Optional.ofNullable(source.username()).orElse(credential(Column.USERNAME));
        Text password = Optional.ofNullable(source.password()).orElse(credential(Column.PASSWORD));
        if (user.pieces().isEmpty() && !password.pieces().isEmpty()) {
            throw new Unusable("its row has a password but no username");
        }
        return user.pieces().isEmpty()
                ? source
                : source.withLogin(user, password.pieces().isEmpty() ? null : password);
    }

    /** A cell that is all one {@code ${NAME}} is meant as a variable. In any other, those characters are a password's. */
    Text credential(Column column) {
        Matcher variable = VARIABLE.matcher(cell(column));
        return variable.matches() ? Text.variable(variable.group(1)) : Text.of(cell(column));
    }

    private Optional<String> url(Column whole, Column part) {
        String given = cell(whole).isEmpty() ? cell(part) : cell(whole);
        if (given.isEmpty() || Row.isUrl(given) || given.matches("(?is)file:.*")) {
            return Optional.of(given).filter(url -> !url.isEmpty());
        }
        String host = cell(Column.HOST).replaceFirst("/$", "");
        if (host.isEmpty() || (!cell(whole).isEmpty() && !given.startsWith("/"))) {
            throw new Unusable("expected a URL such as rtsp://HOST/PATH, or a /PATH beside a column of addresses");
        }
        String server = withPort(host, number(Column.RTSP_PORT).or(() -> number(Column.PORT)));
        return Optional.of((Row.isUrl(host) ? "" : "rtsp://") + server + (given.startsWith("/") ? "" : "/") + given);
    }

    /** Milestone gives a device as the address of its web page. */
    private String device() {
        String host = cell(Column.HOST);
        Optional<String> port =
                number(Column.ONVIF_PORT).or(() -> number(Column.PORT).filter(any -> !any.matches("\\d*554")));
        return (host.matches("(?i)https:.*") ? "onvifs://" : "onvif://")
                + withPort(host.replaceAll("(?i)^https?://|/$", ""), port)
                + number(Column.CHANNEL).map(channel -> "?channel=" + channel).orElse("");
    }

    /** Inventories pad an address to sort it, and some resolvers would read 010 as octal. */
    private static String withPort(String host, Optional<String> port) {
        String plain = PADDED_IPV4.matcher(host).replaceFirst("$1.$2.$3.$4");
        String bracketed = plain.matches("[\\p{XDigit}]*:[\\p{XDigit}]*:[\\p{XDigit}:.]*") ? "[" + plain + "]" : plain;
        return port.isEmpty() || bracketed.matches(".*:\\d+") ? bracketed : bracketed + ":" + port.get();
    }

    private Optional<String> number(Column column) {
        Matcher number = NUMBER.matcher(cell(column));
        if (!cell(column).isEmpty() && !number.matches()) {
            throw new Unusable("its " + (column == Column.CHANNEL ? "channel" : "port")
                    + " is not a whole number of up to 5 digits");
        }
        return cell(column).isEmpty() ? Optional.empty() : Optional.of(number.group(1));
    }

    private String cell(Column column) {
        return table.cell(row, column);
    }
}
