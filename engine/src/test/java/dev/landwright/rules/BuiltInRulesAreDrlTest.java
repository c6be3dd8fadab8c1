package dev.landwright.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.landwright.expression.Tokens;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.List;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.junit.jupiter.api.Test;

/** The language that packs use must stay a part of DRL, so that editors and other tools for Drools can read it. */
class BuiltInRulesAreDrlTest {
    @Test
    void droolsOwnParserFindsTheSameRulesInEveryFile() throws Exception {
        for (SourceFile file : PackSources.builtIn().rules()) {
            DrlParser drools = new DrlParser();
            List<RuleDescr> rules = drools.parse(null, file.text()).getRules();

            assertThat(drools.getErrors()).isEmpty();
            assertThat(rules)
                    .extracting(RuleDescr::getName)
                    .isNotEmpty()
                    .isEqualTo(Lists.transform(
                            RuleParser.parse(new Tokens(file, 0, file.text().length()), new Problems()), written -> written.own().name()));
        }
    }
}
