package dev.landwright.yaml;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The string, or each name in the formula, must be an id in this section of the catalog, such as "features". */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
public @interface Ref {
    /** A dotted path from the catalog's root. */
    String value();

    /** Whether the section is a row of names with ranks. Like a fixed choice, such a name may be typed in any letter case. */
    boolean ordered() default false;

    /** Whether it names a fact in order to change it, so that a parameter will not do. */
    boolean changed() default false;

    /** Enums whose constants will do too, though no catalog defines them. */
    Class<? extends Enum<?>>[] orAnyOf() default {};
}
