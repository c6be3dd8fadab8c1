package dev.landwright.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.expression.Tokens;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.junit.jupiter.api.Test;

/** The language that packs use must stay a part of DRL, so that editors and other tools for Drools can read it. */
class BuiltInRulesAreDrlTest {
    @Test
    void droolsOwnParserFindsTheSameRulesInEveryFile() throws Exception {
        SourceFile forms = SourceFile.read(Path.of("src/test/resources/packs/forms.drl"), "forms.drl");
        for (SourceFile file : Iterables.concat(PackSources.builtIn().rules(), List.of(forms))) {
            DrlParser drools = new DrlParser();
            List<RuleDescr> rules = drools.parse(null, file.text()).getRules();

            assertThat(drools.getErrors()).isEmpty();
            assertThat(rules)
                    .extracting(RuleDescr::getName)
                    .isNotEmpty()
                    .isEqualTo(Lists.transform(
                            RuleParser.parse(new Tokens(file, 0, file.text().length()), new Problems()),
                            written -> written.own().name()));
        }
    }
}
