package dev.camwall.client.app.store;

import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.StoredReference;
import dev.camwall.client.journal.TamperPicture;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The pictures of the rows of tampering, and the cameras' references. */
record TamperTables(Sql sql) {
    record PictureId(long row, Journal.Moment moment) {}

    static final List<String> SCHEMA = List.of("""
            CREATE TABLE IF NOT EXISTS pictures (event INTEGER NOT NULL, moment TEXT NOT NULL, taken INTEGER NOT NULL,
            masks TEXT NOT NULL, jpeg BLOB NOT NULL, PRIMARY KEY (event, moment))""", """
            CREATE TABLE IF NOT EXISTS views (camera TEXT PRIMARY KEY, source TEXT NOT NULL, reference BLOB NOT NULL,
            taken INTEGER, masks TEXT, jpeg BLOB)""");

    void putPictures(Map<PictureId, TamperPicture> pictures) throws SQLException {
        sql.runForEach(
                "INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)",
                pictures.entrySet(),
                each -> List.of(
                        each.getKey().row(),
                        each.getKey().moment().id(),
                        each.getValue().taken().toEpochMilli(),
                        String.join("\n", each.getValue().masks()),
                        each.getValue().jpeg()));
    }

    Optional<TamperPicture> picture(PictureId id) throws SQLException {
        return sql
                .list(
                        "SELECT * FROM pictures WHERE event = ? AND moment = ?",
                        TamperTables::readPicture,
                        id.row,
                        id.moment.id())
                .stream()
                .findFirst();
    }

    /** By camera. An empty one is deleted. */
    void putReferences(Map<String, Optional<StoredReference>> references) throws SQLException {
        for (Map.Entry<String, Optional<StoredReference>> change : references.entrySet()) {
            StoredReference next = change.getValue().orElse(null);
            sql.run("DELETE FROM views WHERE camera = ?", change.getKey());
            TamperPicture picture = next == null ? null : next.picture();
            if (next != null && picture != null) {
                sql.run(
                        "INSERT INTO views VALUES (?, ?, ?, ?, ?, ?)",
                        next.camera(),
                        next.source(),
                        next.bytes(),
                        picture.taken().toEpochMilli(),
                        String.join("\n", picture.masks()),
                        picture.jpeg());
            } else if (next != null) {
                sql.run(
                        "INSERT INTO views VALUES (?, ?, ?, NULL, NULL, NULL)",
                        next.camera(),
                        next.source(),
                        next.bytes());
            }
        }
    }

    List<StoredReference> references() throws SQLException {
        return sql.list(
                "SELECT * FROM views",
                row -> new StoredReference(
                        row.getString("camera"),
                        row.getString("source"),
                        row.getBytes("reference"),
                        row.getString("masks") == null ? null : readPicture(row)));
    }

    private static TamperPicture readPicture(ResultSet row) throws SQLException {
        return new TamperPicture(
                row.getBytes("jpeg"),
                Instant.ofEpochMilli(row.getLong("taken")),
                row.getString("masks").lines().collect(Collectors.toUnmodifiableSet()));
    }
}
