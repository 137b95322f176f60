#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace std::chrono_literals;

class BlazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMiddleOfALineBlasts() {
        Board board(thirdRules, puzzle("y p g w/g y p b/r r b r/w g y p"));
        board.setAblaze(true);
        Turn turn;
        board.play(named("c3-d3"), &turn);
        QCOMPARE(turn.steps.front().blasts.size(), 1U);
        QCOMPARE(namesOf(turn.steps.front().blasts.front().hit), "a2 b2 c2 a3 b3 c3 a4 b4 c4");
    }

    void aFullStreakBurnsForEightSecondsAndStartsAgain() {
        SpeedBonus speed(thirdRules.streak);
        for (int move = 0; move <= 8; ++move) {
            QCOMPARE(speed.blazeLeftAt(move * 3s), 0s);
            speed.noteMove(move * 3s);
        }
        QCOMPARE(speed.blazeLeftAt(24s), 8s);
        // A slow move neither ends the blaze nor makes it longer.
        speed.noteMove(31s);
        QCOMPARE(speed.streakAt(31s), 8);
        QCOMPARE(speed.blazeLeftAt(31s), 1s);
        QCOMPARE(speed.streakAt(32s), 0);
        speed.noteMove(33s);
        QCOMPARE(speed.streakAt(33s), 1);
    }

    void onlyTodaysTimedCatchesFire() {
        for (const Rules& rules : {secondRules, thirdRules}) {
            const auto session = *GemsSession::start(withRules(rules, setupOf(Mode::Timed, 7, 1)));
            int movesWithBlasts = 0;
            for (int move = 0; move < 9; ++move)
                session->input(moveName(session->board().moves().front()));
            session->played.connect([&](const Turn& turn) {
                movesWithBlasts += turn.steps.front().blasts.empty() ? 0 : 1;
            });
            for (int move = 0; move < 10; ++move)
                session->input(moveName(session->board().moves().front()));
            QCOMPARE(movesWithBlasts == 10, rules == thirdRules);
            QVERIFY(verify(session->recording()).valid());
        }
    }
};

SERPENTINE_TEST(BlazeTest)
#include "blaze_test.moc"
