package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldingCheckTest {
    /** Of a mod with the holding salt and the activity Rake. */
    private static List<String> found(String holding, String activity, String more, String rules) {
        CheckReport report = PackCheck.withoutCitadels(Mods.of("""
                play:
                  holdings: {salt: {name: Salt, max: 50, causes: [trade], %s}}
                  activities: {Rake: {name: Rake, family: Gather, on: location, causes: [trade], %s}}
                  %s
                """.formatted(holding, activity, more), rules));
        return Stream.concat(
                        report.problems().stream().map(each -> "problem: " + each.message()),
                        report.warnings().stream().map(each -> each.message()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            '' | rewards: {salt: 1} | '' | salt can be gained, but nothing costs, needs or reads it.
            '' | effects: {gives: {salt: salt < 5}} | '' | salt can be gained, but nothing
            '' | costs: {salt: 1} | '' | Rake needs more salt than the 0 that a game begins with, and it can never be gained.
            start: 1 | needs: {holdings: {salt: 2}}, rewards: {salt: 1} | '' | Rake needs more salt than the 1
            '' | costs: {salt: 1} | triggers: {Damp: {name: D, every: 5, effects: {gives: {salt: -1}}}} | Rake needs more salt
            forHost: true | ticks: 1 | signals: {rain: {}} | Nothing sends the signal rain.
            '' | rewards: {salt: 1} | endings: {Rich: {name: R, won: true, when: salt > 50 && health > 0}} | problem: The ending Rich can never be reached. salt is from 0 to 50.
            '' | ticks: 1 | endings: {Rich: {name: R, won: true, when: salt >= 50}} | Nothing in the pack leads to the ending Rich. salt stays from 0 to 0.
            '' | ticks: 1 | endings: {Poor: {name: P, won: false, when: salt <= 0}} | The ending Poor is reached as soon as a game begins.
            forHost: true | repeatsAfter: 9, costs: {vigour: 5, timber: 1}, trains: {craft: 1} | '' | Rake can be repeated until craft is 100, for nothing but time.
            forHost: true | repeatsAfter: 0, ticks: 0, rewards: {salt: 1} | '' | Rake can be repeated until salt is 50, at no cost and in no time.
            """)
    void aDeadEndOrAFreeLoopIsReportedOnce(String holding, String activity, String more, String message) {
        assertThat(found(holding, activity, more, ""))
                .singleElement()
                .asString()
                .startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            forHost: true | rewards: {salt: 1} | '' | ''
            forHost: true | costs: {salt: 1} | endings: {Rich: {name: R, won: true, when: salt >= 50}} | ''
            start: 3 | costs: {salt: 1} | '' | ''
            '' | rewards: {salt: 1} | endings: {Rich: {name: R, won: true, when: salt >= 50}} | ''
            '' | rewards: {salt: 1, coin: salt} | '' | ''
            '' | rewards: {salt: 1} | '' | rule "R" when $o : Offer(activity == "Rake") Actor(salt > 9) then activities.hide($o); end
            '' | costs: {salt: 1} | triggers: {Tide: {name: T, every: 5, effects: {gives: {salt: 1}}}} | ''
            start: 3 | repeatsAfter: 0, costs: {salt: 1}, trains: {craft: 1} | '' | ''
            forHost: true | repeatsAfter: 0, rewards: {salt: 1} | '' | ''
            """)
    void whatIsSoundIsLetBe(String holding, String activity, String more, String rules) {
        assertThat(found(holding, activity, more, rules)).isEmpty();
    }
}
