package dev.camwall.config.importing.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column holds, and the headers that say so. Of two such headers in one file, the earlier here is taken. */
enum Column {
    NAME("""
            name cameraname camera displayname monitorname devicename hardwarename title label kameraname kamera
            bezeichnung nom nomdelacaméra nombre nombredecámara nome naam cameranaam navn namn nimi nazwa název név
            isim cámara telecamera имя название назва камера όνομα 名称 名稱 名前 カメラ名 이름 description"""),
    URL("""
            url rtspurl streamurl mainurl mainstreamurl cameraurl mainstream rtspuri uri rtsp rtsplink link stream
            source main"""),
    SUB_URL("suburl substreamurl substream subrtspurl sub"),
    HOST("""
            ip ipaddress ipv4address ipadresse adresseip direcciónip indirizzoip endereçoip ipadres adresip ipadress
            cameraip host hostname rtspserver hardwareaddress address adresse"""),
    PORT("port puerto porta poort порт 端口"),
    RTSP_PORT("rtspport"),
    ONVIF_PORT("onvifport httpport"),
    PATH("path rtsppath streampath mainpath pfad"),
    SUB_PATH("subpath substreampath"),
    CHANNEL("channel kanal canal canale kanaal"),
    USERNAME("""
            username user login hardwareusername benutzer benutzername utilisateur usuario utente gebruiker
            gebruikersnaam użytkownik логин пользователь 用户名"""),
    PASSWORD("""
            password pass pwd passwd pw hardwarepassword passwort kennwort motdepasse contraseña senha wachtwoord
            hasło пароль 密码"""),
    ENABLED("enabled active"),
    TRANSPORT("transport"),

    // Places, from the widest to the narrowest.
    COUNTRY("country land pays país paese kraj страна 国家"),
    REGION("region regione região regio province регион 地区"),
    CITY("city town stadt ville ciudad città cidade stad miasto город 城市"),
    SITE("""
            site campus facility premises property branch store plant standort liegenschaft filiale niederlassung werk
            établissement sitio sede sucursal sito vestiging obiekt объект филиал площадка 站点 拠点"""),
    BUILDING("""
            building bldg block gebäude gebaeude haus bâtiment immeuble edificio prédio gebouw byggnad bygning rakennus
            budynek budova épület bina здание корпус будівля κτίριο 建筑 楼栋 建物 건물"""),
    FLOOR("""
            floor level storey etage stockwerk stock geschoss ebene niveau piso planta piano andar verdieping våning
            etasje kerros piętro patro emelet kat этаж поверх όροφος 楼层 樓層 階 フロア 층"""),
    ROOM("room raum zimmer salle pièce sala stanza habitación ruimte kamer rum pokój помещение комната 房间 部屋"),

    // Places of no fixed size.
    GROUP(
            "group layout folder gruppe groupe grupo gruppo groep grupp grupa skupina ryhmä grup группа група 分组 グループ 그룹"),
    AREA("""
            area zone section sector department dept wing bereich abteilung secteur zona settore gebied afdeling område
            alue strefa obszar bölge зона отдел 区域 エリア 구역"""),
    LOCATION("""
            location loc place position ort lage einbauort montageort aufstellort installationsort emplacement lieu
            localisation endroit ubicación lugar localización posizione luogo ubicazione località local localização
            locatie plaats plek plats placering plassering sted sijainti lokalizacja miejsce umístění místo helyszín
            locație konum место расположение местоположение локация розташування τοποθεσία 位置 地点 安装位置 場所 設置場所
            위치 장소 الموقع מיקום""");

    /** As in "Site name", "Camera location", "Floor no." and "Nom du site". */
    private static final Pattern ROUND_A_PLACE = Pattern.compile(
            "^(?:camera|kamera|cam|device|physical|install(?:ation|ed)?|nomd[eu]|nombredel?|nomed[oa])?(.+?)"
                    + "(?:s?name|naam|number|nummer|no|nr|id|code|path|s|delacamera)?$");

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList gives a list that cannot change.
    private final List<String> headers;

    Column(String headers) {
        this.headers = Arrays.stream(headers.split("\\s+")).map(Column::letters).toList();
    }

    /** Whatever its case, blanks, accents and remark in brackets. */
    static Optional<Column> headed(String cell) {
        return spellings(cell)
                .flatMap(spelling -> Arrays.stream(values()).filter(column -> column.headers.contains(spelling)))
                .findFirst()
                .or(() -> Stream.concat(Stream.of(cell), Arrays.stream(cell.split("[/&(]")))
                        .map(part -> ROUND_A_PLACE.matcher(letters(part)).replaceFirst("$1"))
                        .flatMap(place -> Arrays.stream(values())
                                .filter(column -> column.isPlace() && column.headers.contains(place)))
                        .findFirst());
    }

    /** From 0 for the best header; -1 for one of another column. */
    int rank(String cell) {
        return spellings(cell)
                .map(headers::indexOf)
                .filter(rank -> rank >= 0)
                .findFirst()
                .orElse(-1);
    }

    boolean isPlace() {
        return compareTo(COUNTRY) >= 0;
    }

    /** Whether it is known which other places lie inside it. */
    boolean hasSize() {
        return isPlace() && compareTo(ROOM) <= 0;
    }

    /** The last is for a header in two scripts, such as IP-адрес. */
    private static Stream<String> spellings(String cell) {
        String bare = letters(cell.replaceAll("\\([^()]*+\\)", ""));
        return Stream.of(letters(cell), bare, bare.replaceAll("[^a-z0-9]", ""));
    }

    private static String letters(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
