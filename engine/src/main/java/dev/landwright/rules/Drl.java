package dev.landwright.rules;

import java.util.List;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Printed conditions. They keep their shape, so that Drools has only the constraints to parse. */
final class Drl {
    private Drl() {}

    sealed interface Premise {
        /** As Drools' parser would give it. Drools changes what it is given, so each call makes another. */
        BaseDescr descr();
    }

    /** {@code variable} is empty where nothing names the fact. */
    record Pattern(String variable, Class<?> type, List<String> constraints) implements Premise {
        @Override
        public PatternDescr descr() {
            PatternDescr pattern = new PatternDescr(type.getName(), variable.isEmpty() ? null : variable);
            constraints.forEach(constraint -> pattern.addConstraint(new ExprConstraintDescr(constraint)));
            return pattern;
        }
    }

    /** In DRL, {@code tally from accumulate(source, gather(argument))}. */
    record Gathered(Pattern tally, Pattern source, String argument) implements Premise {
        @Override
        public PatternDescr descr() {
            AccumulateDescr accumulate = new AccumulateDescr();
            accumulate.setInput(new All(List.of(source)).descr());
            accumulate.addFunction(Gathering.NAME, null, false, new String[] {argument});
            PatternDescr result = tally.descr();
            result.setSource(accumulate);
            return result;
        }
    }

    record Quantified(boolean exists, Premise inner) implements Premise {
        @Override
        public BaseDescr descr() {
            return exists ? new ExistsDescr(inner.descr()) : new NotDescr(inner.descr());
        }
    }

    record All(List<Premise> members) implements Premise {
        @Override
        public AndDescr descr() {
            AndDescr all = new AndDescr();
            members.forEach(member -> all.addOrMerge(member.descr()));
            return all;
        }
    }

    static Premise not(Premise inner) {
        return new Quantified(false, inner);
    }

    static Premise all(List<Premise> members) {
        return members.size() == 1 ? members.get(0) : new All(members);
    }
}
