#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace std::chrono_literals;

namespace {

std::unique_ptr<GemsSession> newGame(Mode mode, int colours = 5, std::uint64_t seed = 1) {
    return *GemsSession::start(setupOf(mode, colours, seed));
}

void playHint(GemsSession& session) {
    session.input(moveName(bestMove(session.game()).value()));
}

void letPass(Session& session, std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 100ms)
        session.tick();
}

} // namespace

class GemsModesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void classicAlwaysEndsAndNeverAtOnce_data() {
        QTest::addColumn<int>("colours");
        QTest::addColumn<int>("lowest");
        QTest::addColumn<int>("highest");
        QTest::newRow("hard") << 7 << 120 << 300;
        QTest::newRow("medium") << 6 << 250 << 500;
        QTest::newRow("easy") << 5 << 400 << 800;
    }

    void classicAlwaysEndsAndNeverAtOnce() {
        QFETCH(int, colours);
        QFETCH(int, lowest);
        QFETCH(int, highest);
        std::vector<std::ptrdiff_t> lengths;
        for (std::uint64_t seed = 1'000'000; lengths.size() < 100; ++seed)
            lengths.push_back(std::ssize(
                playOn(Bot::Best, newGame(Mode::Classic, colours, seed)->game(), 5000, seed)
                    .moves));
        std::ranges::sort(lengths);
        qInfo() << "shortest, median, longest:" << lengths.front() << lengths[50] << lengths.back();
        QVERIFY(lengths.front() >= 40 && lengths.back() < 5000);
        QVERIFY(lengths[50] >= lowest && lengths[50] <= highest);
    }

    void quickMovesInARowEarnABonusUnderRules2() {
        const Setup setup = withRules(secondRules, setupOf(Mode::Timed, 5, 1));
        const auto quick = *GemsSession::start(setup);
        const auto slow = *GemsSession::start(setup);
        for (int move = 0; move < 13; ++move) {
            letPass(*quick, 2500ms);
            playHint(*quick);
            letPass(*slow, 2600ms);
            playHint(*slow);
        }
        QCOMPARE(quick->score() - slow->score(), 20 * (55 + 10 + 10));
        QCOMPARE(quick->streak(), 10);
        letPass(*quick, 2600ms);
        QCOMPARE(quick->streak(), 0);
    }

    void theSpecialsLeftGoOffWhenTimeIsUp() {
        const Design design{.cells = picture("@ g y b*/y p g w/g y p b/r r b r"),
                            .timeLimit = 1,
                            .rulesVersion = 2};
        const auto session = *GemsSession::start(setupOn(design, Mode::Board, 1));
        QVERIFY(session->input("c4-d4"));
        const std::int64_t before = session->score();
        std::vector<Kind> sources;
        session->timeRanOut.connect([&sources](const Turn& turn) {
            for (const Blast& blast : turn.steps.front().blasts)
                sources.push_back(blast.kind);
        });
        letPass(*session, 1s);
        QVERIFY(session->isOver() && session->score() > before);
        QVERIFY(std::ranges::count(sources, Kind::Prism) > 0 &&
                std::ranges::count(sources, Kind::Bomb) > 0);
        QVERIFY(verify(session->recording()).valid());
    }

    void aTimeGemLengthensALimit() {
        const Design design{.cells = picture("x x x x/x x x x/x x x x/rt r b r"), .timeLimit = 10};
        const auto session = *GemsSession::start(setupOn(design, Mode::Board, 1));
        session->input("c4-d4");
        QCOMPARE(session->timeLeft(), 15s);
    }

    void rushSpendsItsBankOnARicherRound() {
        const auto session = newGame(Mode::Rush);
        while (session->game().rush()->banked() < 15)
            playHint(*session);
        const std::chrono::seconds banked(session->game().rush()->banked());
        QCOMPARE(session->timeLeft(), 60s);
        letPass(*session, 60s);
        QCOMPARE(session->timeLeft(), banked);
        QCOMPARE(session->game().multiplier(), 2);
        letPass(*session, banked);
        QCOMPARE(session->outcome(), Outcome::Ended);
    }

    void diggingARowBuysTimeAndBringsNewEarth() {
        const auto session = newGame(Mode::Quarry);
        while (session->game().quarry()->depth() == 0)
            playHint(*session);
        QCOMPARE(session->game().quarry()->depth(), 1);
        QCOMPARE(session->timeLeft(), 80s);
        for (int x = 0; x < 8; ++x)
            QVERIFY(session->board().at({x, 7}).isFixed());
    }

    /// Five moves a second is faster than anyone, and wins all the time that there is.
    void rushAndQuarryEndForAnyPlayer() {
        for (const auto& [mode, longest] :
             {std::pair(Mode::Rush, 60s + 55 * 5s), {Mode::Quarry, 60s + 210s}}) {
            const auto session = newGame(mode);
            while (!session->isOver() && session->duration() <= longest) {
                playHint(*session);
                letPass(*session, 200ms);
            }
            QVERIFY(session->isOver());
            QVERIFY(session->duration() > longest - 10s);
            QVERIFY(verify(session->recording()).valid());
        }
    }
};

SERPENTINE_TEST(GemsModesTest)
#include "gems_modes_test.moc"
