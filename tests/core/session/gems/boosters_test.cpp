#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

std::unique_ptr<GemsSession> journeyOn(const std::string& rows, int moves = 5, int score = 100'000,
                                       Mode mode = Mode::Journey) {
    const Design design{.cells = picture(rows),
                        .moveLimit = moves,
                        .goal = {Goal::Type::Score, score},
                        .rulesVersion = 2};
    return *GemsSession::start(setupOn(design, mode, 1));
}

const std::string obstacles = "g u y 3 w/y p g w o/r r b r p/c2 y& g- @ m/w o p y g";

void playAnyMove(GemsSession& session) {
    QVERIFY(session.input(moveName(session.board().moves().front())));
}

} // namespace

class BoostersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesGoBothWays() {
        for (const char* name :
             {"mix", "more", "magnet", "hammer-c3", "firework-a12", "swap-c3-c4"})
            QCOMPARE(boostName(parseBoost(name).value()), name);
        for (const char* name :
             {"", "hammer", "hammer-", "mix-c3", "swap-c3", "swap-c3-c5", "bomb-c3-c4", "c3-c4"})
            QVERIFY2(!parseBoost(name), name);
    }

    void aHammerHitsOnePieceAndIsNoMove() {
        const auto session = journeyOn(obstacles);
        QVERIFY(session->input("hammer-a4") && session->input("hammer-b4"));
        Grid<Piece> expected = picture("g u y 3 w/y p g w o/r r b r p/c1 y g- @ m/w o p y g");
        QCOMPARE(session->board().pieces(), expected);
        QCOMPARE(session->game().movesLeft(), 5);
        QCOMPARE(session->figures().at("boosters"), 2);
    }

    void aBoosterThatWouldDoNothingIsRefused() {
        const auto session = journeyOn(obstacles);
        for (const char* action :
             {"hammer-b1", "hammer-f1", "hammer-z99", "swap-a3-b3", "swap-a3-a4", "swap-b3-b4",
              "swap-e5-f5", "more", "bomb-c3", "magnet"})
            QVERIFY2(!session->input(action), action);
        QVERIFY(!journeyOn(obstacles, 5, 100, Mode::Board)->input("hammer-a1"));
    }

    void aFreeSwapNeedsNoLineAndStillMakesOne() {
        const auto session = journeyOn(obstacles);
        QVERIFY(session->input("swap-a1-a2"));
        QCOMPARE(session->board().at({0, 0}), (Piece{Kind::Gem, Colour::Yellow}));
        QCOMPARE(session->score(), 0);
        QVERIFY(session->input("swap-c3-d3"));
        QVERIFY(session->score() >= 30);
        QCOMPARE(session->game().movesMade(), 0);
    }

    void aMixKeepsAllButThePlainGemsInPlace() {
        const auto session = journeyOn(obstacles);
        const Grid<Piece> before = session->board().pieces();
        QVERIFY(session->input("mix"));
        QVERIFY(session->board().pieces() != before && session->board().hasMove());
        for (const Cell cell : before.cells())
            if (before[cell].kind != Kind::Gem || before[cell].chained)
                QCOMPARE(session->board().at(cell), before[cell]);
    }

    void moreMovesReviveALostGameForOneStar() {
        const auto plain = journeyOn(obstacles, 2);
        playAnyMove(*plain);
        playAnyMove(*plain);
        const auto session = journeyOn(obstacles, 2, static_cast<int>(plain->score()) + 1);
        playAnyMove(*session);
        playAnyMove(*session);
        QCOMPARE(session->outcome(), Outcome::Lost);
        QVERIFY(!assistInfoOf(session->recording()).boosted);
        QVERIFY(!session->input("hammer-a1"));
        QVERIFY(session->input("more"));
        QCOMPARE(session->game().movesLeft(), 5);
        playAnyMove(*session);
        QCOMPARE(session->outcome(), Outcome::Won);
        QCOMPARE(session->stars(), 1);
        QVERIFY(!session->input("more"));
        QVERIFY(assistInfoOf(session->recording()).boosted);
        QVERIFY(*parseReplay(replayText(session->recording())) == session->recording());
        QVERIFY(verify(session->recording()).valid());
    }

    void anyRunOfBoostersAndMovesReplays() {
        Random random(1);
        for (int game = 0; game < 60; ++game) {
            const auto session = journeyOn(obstacles, 8);
            for (int input = 0; input < 40; ++input) {
                const Cell cell{random.below(5), random.below(5)};
                const Move move{cell, neighbour(cell, random.below(2) == 0 ? Direction::Right
                                                                           : Direction::Down)};
                session->input(random.below(2) == 0
                                   ? moveName(move)
                                   : boostName({random.pick(journeyBoosters), move.from, move.to}));
            }
            QVERIFY(session->figures().at("boosters") > 0);
            QVERIFY(verify(session->recording()).valid());
        }
    }
};

SERPENTINE_TEST(BoostersTest)
#include "boosters_test.moc"
