package dev.landwright.facts.matched;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets rules read this accessor, under its own name. It returns a double, a boolean, a String, an enum, a list of
 * Strings, or the fact that this one belongs to; never null, and never an int, on which Drools gives wrong answers.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface RuleField {
    /** What it means, in words for an author. */
    String value();

    /** For text and lists: the section of the catalog that its ids come from. */
    String ids() default "";
}
