package dev.camwall.renderer.site.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;

/** What a file's name says that it holds. */
public enum FileKind {
    IMAGE,
    GLTF,
    OBJ,
    PLY;

    /** Refuses what can be refused without opening the file, which for a pipe would wait for ever. */
    public static FileKind of(Path file) throws BadFileException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        if (!attributes.isRegularFile()) {
            throw new BadFileException(attributes.isDirectory() ? "it is a folder" : "it is not a plain file");
        }
        if (attributes.size() == 0) {
            throw new BadFileException("it is empty");
        }
        Limits.checkBytes(attributes.size());
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".png", ".jpg", ".jpeg" -> IMAGE;
            case ".gltf", ".glb" -> GLTF;
            case ".obj" -> OBJ;
            case ".ply" -> PLY;
            default -> throw new BadFileException("its name must end in .png, .jpg, .jpeg, .gltf, .glb, .obj or .ply");
        };
    }

    public static BadFileException unreadable(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return new BadFileException("there is no such file");
        }
        if (failure instanceof AccessDeniedException) {
            return new BadFileException("there is no permission to read it");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return new BadFileException("it cannot be read: " + reason);
    }
}
