#include "core/base/limits.h"
#include "core/session/gems/gems_setup.h"
#include "core/session/playback.h"
#include "core/session/snake/snake_setup.h"
#include "tests/core/session/parse_and_play.h"
#include "tests/core/session/snake/setups.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

Setup zenSetup() {
    return withRules(gems::firstRules, gems::setupOf(gems::Mode::Zen, 6, 11));
}

Setup snakeSetup() {
    return openSetup(snake::Mode::Classic, "large", "normal", 11);
}

Recording played(const Setup& setup) {
    const auto session = *startSession(setup);
    playAtRandom(*session, Random(5), 20);
    return session->recording();
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepIsOneInputOrOneTick() {
        const Recording recording = played(snakeSetup());
        auto playback = *Playback::start(recording);
        for (std::int64_t step = 0; step < playback.length(); ++step) {
            QCOMPARE(playback.position(), step);
            QVERIFY(!playback.atEnd());
            const std::int64_t ticks =
                playback.session().ticks() + (playback.nextIsInput() ? 0 : 1);
            QVERIFY(playback.advance());
            QCOMPARE(playback.session().ticks(), ticks);
        }
        QVERIFY(playback.atEnd() && !playback.advance() && !playback.fault());
        QVERIFY(playback.session().recording() == recording);
    }

    void seekingReachesWhatSteppingDoes() {
        auto playback = *Playback::start(played(zenSetup()));
        std::vector<Recording> positions{playback.session().recording()};
        while (playback.advance())
            positions.push_back(playback.session().recording());
        QVERIFY(positions.size() > 20);

        for (const int position : {7, 0, 19, 19, 3}) {
            playback.seek(position);
            QVERIFY(playback.session().recording() == positions[position]);
        }
        const Session* before = &playback.session();
        playback.seek(playback.length() + 100);
        QCOMPARE(&playback.session(), before);
        QCOMPARE(playback.position(), playback.length());
        playback.seek(-5);
        QCOMPARE(playback.position(), 0);
    }

    void aResumedGameGoesOnAsIfNeverLeft() {
        for (const Setup& setup : {zenSetup(), snakeSetup()}) {
            const auto original = *startSession(setup);
            playAtRandom(*original, Random(1), 10);
            const auto resumed = playedToEnd(original->recording());
            QVERIFY(!resumed->isOver());
            playAtRandom(*original, Random(2), 10);
            playAtRandom(*resumed, Random(2), 10);
            QVERIFY(resumed->recording() == original->recording());
            QVERIFY(resumed->duration() == original->duration());
        }
    }

    void aRefusedInputStopsThePlayback() {
        Recording recording = played(zenSetup());
        recording.inputs[4].action = "a1-h8";
        const Fault expected{
            FaultCode::IllegalInput, 0, {"a1-h8", std::to_string(recording.inputs[4].tick)}};
        QVERIFY(Playback::start(recording)->finish().error() == expected);

        auto playback = *Playback::start(recording);
        playback.seek(playback.length());
        QVERIFY(playback.atEnd() && playback.fault() == expected);
        playback.seek(0);
        QVERIFY(!playback.atEnd() && !playback.fault());
    }

    void impossibleClaimsEndAtOnce() {
        const auto refusal = [](const Recording& recording) {
            return verify(recording).fault.value_or(Fault{}).code;
        };
        const std::vector<Input> go{{0, "go"}};
        QCOMPARE(refusal({snakeSetup(), go, 1'000'000'000}), FaultCode::OutOfRange);
        QCOMPARE(refusal({snakeSetup(), go, -1}), FaultCode::OutOfRange);
        // The clock has not been started, so these ticks never come.
        QCOMPARE(refusal({snakeSetup(), {}, limits::replayTicks}), FaultCode::OutOfRange);
        QCOMPARE(refusal({snakeSetup(), {{9, "go"}}, 10}), FaultCode::IllegalInput);
        // The snake meets the wall long before.
        const Setup walled = openSetup(snake::Mode::Walled, "small", "slow", 1);
        QCOMPARE(refusal({walled, go, limits::replayTicks}), FaultCode::OutOfRange);
        QCOMPARE(refusal({snakeSetup(), {{0, "go"}, {3, "up"}, {2, "left"}}, 5}),
                 FaultCode::IllegalInput);
        QCOMPARE(refusal({snakeSetup(), {{0, "go"}, {6, "up"}}, 5}), FaultCode::IllegalInput);
        QCOMPARE(refusal({{.game = "chess"}}), FaultCode::UnknownChoice);
    }
};

SERPENTINE_TEST(PlaybackTest)
#include "playback_test.moc"
