package dev.camwall.client.app.store;

import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.SplittableRandom;

/**
 * A file that holds room on the disk, and gives it up when the disk is full. It does so in pieces, just before each is
 * needed, since whatever filled the disk would take the rest. One thread at a time.
 */
record Reserve(Path file) {
    static final long BYTES = 8 << 20;
    /** So that a storm of new rows leaves room to answer the alarms that the file has as open. */
    static final long ANSWERS_BYTES = BYTES / 2;

    private static final int PIECE_BYTES = 128 << 10;

    long size() {
        return file.toFile().length();
    }

    /** Does the work, freeing pieces for as long as it fails for want of room and more than this is left. */
    void spendOn(long keptBytes, Sql.Work work) throws SQLException {
        while (true) {
            try {
                work.run();
                return;
            } catch (SQLException refused) {
                if (!Sql.mayBeFullDisk(refused) || !freePiece(keptBytes)) {
                    throw refused;
                }
            }
        }
    }

    boolean freePiece(long keptBytes) {
        if (size() <= keptBytes) {
            return false;
        }
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            out.truncate(Math.max(keptBytes, out.size() - PIECE_BYTES));
            // Some file systems lend out freed blocks only after their next commit.
            out.force(true);
            return true;
        } catch (IOException stuck) {
            return false;
        }
    }

    /** Returns whether it is whole. It never takes the disk's last room. */
    boolean fill() throws IOException {
        long missing = BYTES - size();
        if (missing <= 0) {
            return true;
        } else if (PrivateFiles.folderOf(file).toFile().getUsableSpace() < missing + ANSWERS_BYTES) {
            return false;
        }
        // Zeros would take no room on a file system that compresses.
        SplittableRandom random = new SplittableRandom();
        byte[] piece = new byte[PIECE_BYTES];
        try (OutputStream out = Files.newOutputStream(PrivateFiles.create(file), StandardOpenOption.APPEND)) {
            for (; missing > 0; missing -= PIECE_BYTES) {
                random.nextBytes(piece);
                out.write(piece, 0, (int) Math.min(missing, PIECE_BYTES));
            }
        }
        return true;
    }
}
