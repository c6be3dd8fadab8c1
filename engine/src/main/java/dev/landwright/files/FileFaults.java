package dev.landwright.files;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says in a user's words why a file could not be read or written. */
public final class FileFaults {
    private FileFaults() {}

    public static ProblemException reading(String path, IOException failure) {
        return new ProblemException(Problem.in(path, "Cannot read this: " + cause(failure)));
    }

    static ProblemException writing(String path, IOException failure) {
        return new ProblemException(Problem.in(path, "Cannot write this: " + cause(failure)));
    }

    private static String cause(IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it again with the encoding set to UTF-8.";
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder.";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied.";
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, where a folder is needed.";
        }
        return (failure instanceof FileSystemException system ? system.getReason() : failure.getMessage()) + ".";
    }
}
