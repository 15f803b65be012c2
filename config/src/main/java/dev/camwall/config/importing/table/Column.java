package dev.camwall.config.importing.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a column holds, and the headers that say so. Of two such headers in one file, the earlier here is taken. */
enum Column {
    NAME(
            "name cameraname camera displayname monitorname devicename hardwarename title label kamera nom nombre location description"),
    URL(
            "url rtspurl streamurl mainurl mainstreamurl cameraurl mainstream rtspuri uri rtsp rtsplink link stream source main"),
    SUB_URL("suburl substreamurl substream subrtspurl sub"),
    HOST(
            "ip ipaddress ipv4address ipadresse adresseip cameraip host hostname rtspserver hardwareaddress address adresse"),
    PORT("port"),
    RTSP_PORT("rtspport"),
    ONVIF_PORT("onvifport httpport"),
    PATH("path rtsppath streampath mainpath"),
    SUB_PATH("subpath substreampath"),
    CHANNEL("channel"),
    USERNAME("username user login hardwareusername benutzer benutzername utilisateur usuario"),
    PASSWORD("password pass pwd passwd pw hardwarepassword passwort kennwort motdepasse contrasena"),
    GROUP("group groupname cameragroup layout gruppe groupe grupo"),
    ENABLED("enabled active"),
    TRANSPORT("transport");

    private final String headers;

    Column(String headers) {
        this.headers = headers;
    }

    /** Whatever its case, blanks, accents and remark in brackets. */
    static Optional<Column> headed(String cell) {
        return Arrays.stream(values()).filter(column -> column.rank(cell) >= 0).findFirst();
    }

    /** From 0 for the best header; -1 for one of another column. */
    int rank(String cell) {
        List<String> known = List.of(headers.split(" "));
        return known.contains(letters(cell))
                ? known.indexOf(letters(cell))
                : known.indexOf(letters(cell.replaceAll("\\([^()]*+\\)", "")));
    }

    private static String letters(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "");
    }
}
