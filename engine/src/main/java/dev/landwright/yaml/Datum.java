package dev.landwright.yaml;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** A value whose type is declared under its key in another section: text as it was typed, or else a formula. */
public record Datum(String text, @Nullable Formula formula, Position position) {
    /** The section whose entries give the {@code type} of the keys. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    public @interface DeclaredIn {
        /** A dotted path from the catalog's root. */
        String value();
    }

    /** Whether it is the same at every Location. */
    public boolean isConstant() {
        return formula == null
                || (formula.names().isEmpty() && formula.partsBeyondArithmetic().isEmpty());
    }

    @Override
    public String toString() {
        return formula == null ? text : formula.toString();
    }
}
